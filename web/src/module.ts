// The border with the Rust side, which is in src/web.

import instantiate from "glue";
import { XzReadableStream } from "xz-decompress";

/** A name such as "Left", or a character. */
export type Key = string | { Typed: string } | { Control: string } | { Function: number };
export type Finger = "Lands" | "Moves" | "Lifts" | "IsLost";

/** Points are in the canvas's pixels. */
export type Input =
  | { Down: { key: Key; repeat: boolean } }
  | { Up: Key }
  | { Modifiers: { shift: boolean; control: boolean } }
  | { Move: [number, number] }
  | { Press: "Left" | "Right" }
  | { Release: "Left" | "Right" }
  | { Wheel: number }
  | { Finger: [number, Finger, number, number] };

export type StorageState = "Works" | "Full" | "Forbidden" | "Offline" | "SignedOut" | "NoRoom";

/** What the teacher has for a pupil. The page reads only this much of it. */
export interface Bulletin {
  hand: boolean;
  note: [number, string] | null;
  exercises: { key: string; edition: number | null }[];
}

export type Order =
  | "Restart"
  | "Save"
  | "Receive"
  | "Reflect"
  | "Back"
  | "NewExercise"
  | "Review"
  | { Join: string }
  | { Post: Bulletin }
  | { SetAside: string[] }
  | { Arrive: { whereabouts: string; to_work: boolean; link: string | null } }
  | { Exercise: string }
  | { TooLarge: { megabytes: number } }
  | { Unread: string }
  | { Storage: StorageState };

export interface Report {
  isBusy: boolean;
  isSounding: boolean;
  /** While a keyboard is wanted on the screen, a number that changes each time it is asked for. */
  keyboard: number | null;
  hidesPointer: boolean;
  language: string;
  /** Whether a class's pupil has a hand up. */
  hand: boolean | null;
  /** The window's title, the whereabouts, and whether there is a screen to go back to. */
  names: [string, string, boolean] | null;
}

export interface Files {
  add(path: string, bytes: Uint8Array | undefined, time: number): void;
  remove(path: string): void;
}

export interface Page {
  frame(events: string, width: number, height: number, elapsed: number): string;
  adapt(scale: number, isTouch: boolean): void;
  obey(order: string, files: Files): void;
  state(): string | undefined;
  samples(count: number, rate: number): Float32Array<ArrayBuffer>;
  landmarks(): string;
  stage(anew: boolean): Uint8Array | undefined;
}

/** The site's module has `open` and `replay`, and the player's has `play`. */
export interface Instance {
  Files: new () => Files;
  think(request: string): Uint8Array;
  open(kept: Files, languages: string[], isTeachers: boolean): Page;
  replay(files: Files, call: string): string;
  play(zip: Uint8Array, language: string): Page;
}

/** What every module calls. The arrays that it passes are its own memory, and last for the call. */
export interface Host {
  crash(cause: string): void;
  paint(rgba: Uint8Array<ArrayBuffer>, x: number, y: number, width: number, height: number): void;

  copy(text: string): void;
  pasted(): string;
  ask(request: string): number;
  answer(ticket: number): Uint8Array | undefined;
  dismiss(ticket: number): void;
}

/** What only the studio calls. Here `keep` gets bytes of its own. */
export interface StudioHost {
  keep(path: string, bytes: Uint8Array | undefined, time: number): void;
  forget(path: string): void;
  pick(endings: string): void;
  offer(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  player(): string | undefined;
  sign_out(): void;
  has_voice(language: string): boolean;
  speak(text: string, language: string): void;
  teach(zip: Uint8Array<ArrayBuffer>): void;
}

/** What only an exported page calls, for the values that its game remembers. */
export interface PlayerHost {
  recall(): string | undefined;
  remember(text: string): boolean;
}

export async function start(
  module: WebAssembly.Module,
  host: Partial<Host & StudioHost & PlayerHost>,
): Promise<Instance> {
  const always = {
    now: () => Date.now(),
    ticks: () => performance.now(),
    random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
  };
  return (await instantiate({ ...always, ...host }, module)) as Instance;
}

/** Modules travel packed, since neither a plain static host nor a file would pack them. */
export function unpack(packed: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}
