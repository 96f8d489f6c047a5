// Keeps the studio's files in IndexedDB. The studio works on a copy, and each change follows at once.

import { connect, finished, TABLE } from "./database";
import { Keeping, type Entry } from "./keeping";
import type { StorageState } from "./module";

/** Sites under different paths of one host keep their work apart. */
export const NAME = `baltik ${location.pathname.replace(/[^/]*$/, "")}`;

/** In milliseconds. */
const RETRY = 3000;

export class Storage extends Keeping {
  private readonly unwritten = new Set<string>();
  private readonly writing = new Set<string[]>();
  private readonly otherTabs = new BroadcastChannel(NAME);
  private database?: IDBDatabase;
  private isLoaded = false;
  private retry = 0;

  async load(): Promise<void> {
    this.otherTabs.onmessage = ({ data }: MessageEvent<string[]>) =>
      void this.read(data).catch(console.warn);
    try {
      await this.read();
      this.isLoaded = true;
    } catch {
      this.state = "Forbidden";
    }
  }

  /** Whether something would be lost with the page. */
  get isAtRisk(): boolean {
    return this.state !== "Works" && this.unwritten.size + this.writing.size > 0;
  }

  set(path: string, entry?: Entry): void {
    this.note(path, entry);
    this.unwritten.add(path);
    // All of one frame's changes go in one transaction, so that a rename is never half done.
    queueMicrotask(() => void this.write());
  }

  private async connected(): Promise<IDBDatabase> {
    this.database ??= await connect(NAME);
    return this.database;
  }

  /** Reads some paths, or with none all. A change of this tab's that is on its way is newer. */
  private async read(paths?: string[]): Promise<void> {
    const transaction = (await this.connected()).transaction(TABLE);
    const table = transaction.objectStore(TABLE);
    const all = paths ? undefined : { paths: table.getAllKeys(), entries: table.getAll() };
    const some = paths?.map((path) => table.get(path));
    await finished(transaction);
    const entries = (all?.entries.result ?? some?.map((request): unknown => request.result)) as (
      Entry | undefined
    )[];
    const own = new Set([...this.unwritten, ...[...this.writing].flat()]);
    const changed = (paths ?? (all?.paths.result as string[])).filter((path, at) => {
      if (own.has(path)) return false;
      this.note(path, entries[at]);
      return true;
    });
    this.reflect(changed);
  }

  private async write(): Promise<void> {
    // What could not be read must not be written over.
    if (this.unwritten.size === 0 || !this.isLoaded) return;
    const paths = [...this.unwritten];
    this.unwritten.clear();
    this.writing.add(paths);
    let state: StorageState = "Works";
    try {
      // A page that is closing cannot wait, so an open connection is used at once.
      const transaction = (this.database ?? (await this.connected())).transaction(
        TABLE,
        "readwrite",
        { durability: "strict" },
      );
      const table = transaction.objectStore(TABLE);
      for (const path of paths) {
        const entry = this.entries.get(path);
        if (entry) table.put(entry, path);
        else table.delete(path);
      }
      transaction.commit();
      await finished(transaction);
      this.otherTabs.postMessage(paths);
    } catch (error) {
      state =
        error instanceof DOMException && error.name === "QuotaExceededError" ? "Full" : "Forbidden";
      // The connection may have been closed, with all the files deleted.
      if (state === "Forbidden") this.database = undefined;
      for (const path of state === "Full" ? paths : [...paths, ...this.entries.keys()])
        this.unwritten.add(path);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.write(), RETRY);
    }
    this.writing.delete(paths);
    if (state !== "Works" || !this.isAtRisk) this.turnTo(state);
  }
}
