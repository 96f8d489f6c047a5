// The changes that a class's server has not confirmed. They are all that a device keeps of a pupil.

import { connect, finished, TABLE } from "./database";
import type { Entry } from "./keeping";

export interface Change {
  path: string;
  /** With none the path has been removed. */
  entry?: Entry;
  /** The server's revision that it was made from. */
  base: number;
  /** The tab that made it, and its count of its changes. */
  writer: string;
  serial: number;
}

export class Backlog {
  /** Each tab's in their order. */
  readonly changes = new Set<Change>();
  /** Whether the browser is keeping them. */
  isKept = false;
  private readonly unwritten = new Set<Change>();
  private database?: IDBDatabase;

  constructor(private readonly name: string) {}

  /** Takes over what earlier tabs have left. A browser that forbids storage can still join. */
  async load(): Promise<void> {
    try {
      const database = await connect(this.name);
      const transaction = database.transaction(TABLE);
      const all = transaction.objectStore(TABLE).getAll();
      await finished(transaction);
      for (const change of all.result as Change[]) this.changes.add(change);
      [this.database, this.isKept] = [database, true];
    } catch (error) {
      console.warn(error);
    }
  }

  latest(path: string): Change | undefined {
    return [...this.changes].reverse().find((change) => change.path === path);
  }

  add(change: Change): void {
    this.changes.add(change);
    this.touch(change);
  }

  drop(change: Change): void {
    if (this.changes.delete(change)) this.touch(change);
  }

  /** Leaves no trace, unless another tab has something waiting. */
  async erase(): Promise<void> {
    await this.write();
    const transaction = this.database?.transaction(TABLE);
    if (!transaction) return;
    const count = transaction.objectStore(TABLE).count();
    await finished(transaction);
    this.database?.close();
    if (count.result === 0) indexedDB.deleteDatabase(this.name);
  }

  private touch(change: Change): void {
    this.unwritten.add(change);
    queueMicrotask(() => void this.write());
  }

  private async write(): Promise<void> {
    const changes = [...this.unwritten];
    this.unwritten.clear();
    if (!this.database || changes.length === 0) return;
    try {
      const transaction = this.database.transaction(TABLE, "readwrite", { durability: "strict" });
      const table = transaction.objectStore(TABLE);
      for (const change of changes) {
        const key = [change.writer, change.serial];
        if (this.changes.has(change)) table.put(change, key);
        else table.delete(key);
      }
      transaction.commit();
      await finished(transaction);
      this.isKept = true;
    } catch {
      // They are tried again with the next change.
      for (const change of changes) this.unwritten.add(change);
      this.isKept = false;
    }
  }
}
