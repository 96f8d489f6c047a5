// What every place for the studio's files has. This one keeps them only as long as the page.

import type { Files, Report, StorageState } from "./module";
import type { View } from "./view";

/** With no bytes it is a folder. */
export interface Entry {
  bytes?: Uint8Array;
  time: number;
}

export class Keeping {
  protected state: StorageState = "Works";
  protected view?: View;
  /** All that the studio has, so that a new instance can go on with it after a crash. */
  protected readonly entries = new Map<string, Entry>();

  /** Gets the files, before the studio opens. */
  async load(): Promise<void> {}

  /** Is called for each new instance, once it has the files. */
  opened(view: View): void {
    this.view = view;
    view.order({ Storage: this.state });
  }

  /** Gets the report of each frame. */
  hear?(report: Report): void;

  signOut?(): Promise<void>;

  /** Whether something would be lost with the page. */
  get isAtRisk(): boolean {
    return false;
  }

  fill(files: Files, paths: Iterable<string> = this.entries.keys()): void {
    for (const path of paths) {
      const entry = this.entries.get(path);
      if (entry) files.add(path, entry.bytes, entry.time);
      else files.remove(path);
    }
  }

  /** Takes a change that the studio has made. */
  set(path: string, entry?: Entry): void {
    this.note(path, entry);
  }

  protected note(path: string, entry?: Entry): void {
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
  }

  /** Gives the studio what these paths have now. */
  protected reflect(paths: string[]): void {
    if (paths.length > 0) this.view?.order("Reflect", (files) => this.fill(files, paths));
  }

  protected turnTo(state: StorageState): void {
    if (state !== this.state) this.view?.order({ Storage: state });
    this.state = state;
  }
}
