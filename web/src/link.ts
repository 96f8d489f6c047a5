// Keeps a pupil's files on the class's server, and tells the board what the pupil is doing.

import { Backlog, type Change } from "./backlog";
import { Keeping, type Entry } from "./keeping";
import type { Bulletin, Report } from "./module";
import { leaveSeat, type Seat } from "./seat";
import type { View } from "./view";
import {
  call,
  decode,
  encode,
  inBase64,
  LARGEST_BATCH,
  LARGEST_FILE,
  MOST_CHANGES,
  SignedOut,
  type File,
  type Reply,
} from "./wire";
import { say } from "./words";

/** In milliseconds: the least and the most between two calls, and between two looks at the stage. */
const [SOONEST, LATEST, GLANCE] = [200, 2000, 600];
/** How long a change waits after the server had no room for it. */
const CROWDED = 10_000;
/** The folders that src/classroom/bulletin.rs names. */
const [OUTBOX, EXERCISES] = ["outbox/", "class/"];

interface Sighting {
  title: string;
  project?: string;
  exercise?: string;
}

const sizeOf = (change: Change): number => change.entry?.bytes?.length ?? 0;

export class Link extends Keeping {
  private readonly backlog: Backlog;
  private readonly writer = crypto.getRandomValues(new BigUint64Array(1)).join();
  private serial = 0;
  private revision = 0;
  /** The changes that there was no room for, each with the time of its last try. */
  private readonly unkept = new WeakMap<Change, number>();
  private bulletin?: Bulletin;
  private editions = "[]";
  /** What the pupil has done with their hand, until the server has it. */
  private hand?: boolean;
  private sighting: Sighting = { title: "" };
  /** The sighting that the server has. */
  private told = "";
  private readonly last = { call: 0, glance: 0 };
  private failures = 0;
  private calling?: Promise<void>;

  constructor(private readonly seat: Seat) {
    super();
    this.backlog = new Backlog(`baltik class ${seat.key}`);
  }

  async load(): Promise<void> {
    try {
      await Promise.all([this.backlog.load(), this.exchange([])]);
    } catch (error) {
      if (error instanceof SignedOut) leaveSeat(this.seat.home);
      throw error;
    }
    for (const { path, entry } of this.backlog.changes) this.note(path, entry);
    setInterval(() => this.tick(), SOONEST);
    for (const type of ["pagehide", "visibilitychange"])
      addEventListener(type, () => queueMicrotask(() => void this.sync()));
  }

  opened(view: View): void {
    view.order({ Join: this.seat.name });
    super.opened(view);
    // A note waits for the next call, or the work that is about to open would cover it.
    if (this.bulletin) view.order({ Post: (this.bulletin = { ...this.bulletin, note: null }) });
  }

  hear({ hand, names }: Report): void {
    if (hand !== null && this.bulletin && hand !== this.bulletin.hand)
      this.hand = this.bulletin.hand = hand;
    if (!names?.[1]) return;
    const { project, exercise } = JSON.parse(names[1]) as Sighting;
    this.sighting = { title: project ? names[0].replace(/ – Baltík$/, "") : "", project, exercise };
  }

  get isAtRisk(): boolean {
    return this.backlog.changes.size > 0 && (this.state !== "Works" || !this.backlog.isKept);
  }

  set(path: string, entry?: Entry): void {
    this.note(path, entry);
    const earlier = this.backlog.latest(path);
    if (earlier) this.backlog.drop(earlier);
    this.backlog.add({
      path,
      entry,
      base: earlier?.base ?? this.revision,
      writer: this.writer,
      serial: ++this.serial,
    });
  }

  async signOut(): Promise<void> {
    this.view?.order("Save");
    await this.calling;
    do await this.sync();
    while (this.failures === 0 && this.batch().length > 0);
    if (this.backlog.changes.size > 0 && !confirm(say(this.backlog.isKept ? "unsent" : "unkept")))
      return;
    // No call follows this one.
    this.calling = new Promise(() => undefined);
    await Promise.allSettled([call(this.seat, "leave", null), this.backlog.erase()]);
    this.backlog.changes.clear();
    leaveSeat(this.seat.home);
  }

  /** The changes for the next call: the first of each path, as many as fit. */
  private batch(): Change[] {
    const batch = new Map<string, Change>();
    let bytes = 0;
    for (const change of this.backlog.changes) {
      const isResting = performance.now() < (this.unkept.get(change) ?? -Infinity) + CROWDED;
      if (isResting || batch.has(change.path) || sizeOf(change) > LARGEST_FILE) continue;
      if ((bytes += sizeOf(change)) > LARGEST_BATCH || batch.size === MOST_CHANGES) break;
      batch.set(change.path, change);
    }
    return [...batch.values()];
  }

  private tick(): void {
    const now = performance.now();
    const isDue = now >= this.last.call + LATEST;
    if (this.calling || (this.failures > 0 && !isDue)) return;
    let picture: Uint8Array | undefined;
    if (now >= this.last.glance + GLANCE)
      [picture, this.last.glance] = [this.view?.stage(false), now];
    const hasNews = this.hand !== undefined || this.told !== JSON.stringify(this.sighting);
    if (isDue || picture || hasNews || this.batch().length > 0) void this.sync(picture);
  }

  private sync(picture?: Uint8Array): Promise<void> {
    const attempt = async (): Promise<void> => {
      this.last.call = performance.now();
      try {
        await this.exchange(this.batch(), picture);
        this.failures = 0;
        const isUnkept = (change: Change): boolean =>
          this.unkept.has(change) || sizeOf(change) > LARGEST_FILE;
        this.turnTo([...this.backlog.changes].some(isUnkept) ? "NoRoom" : "Works");
      } catch (error) {
        // A server that has started again knows no pictures.
        this.told = "";
        if (++this.failures > 1) this.turnTo(error instanceof SignedOut ? "SignedOut" : "Offline");
      }
    };
    return (this.calling ??= attempt().finally(() => (this.calling = undefined)));
  }

  private async exchange(changes: Change[], picture?: Uint8Array): Promise<void> {
    const [hand, told] = [this.hand, JSON.stringify(this.sighting)];
    picture ??= this.view?.stage(told !== this.told);
    const sighting = { ...this.sighting, picture: picture && inBase64(picture) };
    const reply = await call<Reply>(this.seat, "sync", {
      since: this.revision,
      changes: changes.map(encode),
      hand,
      sighting,
    });
    this.told = told;
    if (this.hand === hand) this.hand = undefined;
    this.settle(changes, reply);
    await this.fetchExercises(reply.bulletin);
    const bulletin = { ...reply.bulletin, hand: this.hand ?? reply.bulletin.hand };
    if (JSON.stringify(bulletin) !== JSON.stringify(this.bulletin))
      this.view?.order({ Post: bulletin });
    this.bulletin = bulletin;
  }

  /** Takes the server's word on the changes that were sent, and the other devices' changes. */
  private settle(sent: Change[], { revision, files, refused, unkept }: Reply): void {
    if (refused.length > 0) this.view?.order("Save");
    const [displaced, delivered]: [string[], string[]] = [[], []];
    for (const change of sent) {
      const { path } = change;
      if (unkept.includes(path)) {
        this.unkept.set(change, performance.now());
        continue;
      }
      // One that has left the backlog meanwhile has been replaced by a later edit.
      const own =
        refused.includes(path) && !this.backlog.changes.has(change)
          ? (this.backlog.latest(path) ?? change)
          : change;
      this.backlog.drop(own);
      if (refused.includes(path) && own.entry?.bytes) {
        this.note(path, own.entry);
        displaced.push(path);
      }
      if (path.startsWith(OUTBOX) && change.entry?.bytes && !this.backlog.latest(path))
        delivered.push(path);
    }
    this.reflect(displaced);
    if (displaced.length > 0) this.view?.order({ SetAside: displaced });
    // A path with a change on its way hears of the other device's when that change is refused.
    const waiting = new Set([...this.backlog.changes].map(({ path }) => path));
    this.replace(
      delivered,
      files.filter(({ path }) => !waiting.has(path)),
    );
    this.revision = revision;
  }

  private replace(gone: string[], files: File[]): void {
    for (const path of gone) this.note(path);
    for (const file of files) this.note(file.path, decode(file));
    this.reflect([...new Set([...gone, ...files.map(({ path }) => path)])]);
  }

  private async fetchExercises({ exercises }: Bulletin): Promise<void> {
    const editions = JSON.stringify(
      exercises.filter((it) => it.edition !== null).map((it) => [it.key, it.edition]),
    );
    if (editions === this.editions) return;
    const files = await call<File[]>(this.seat, "exercises");
    this.replace(
      [...this.entries.keys()].filter((path) => path.startsWith(EXERCISES)),
      files,
    );
    this.editions = editions;
  }
}
