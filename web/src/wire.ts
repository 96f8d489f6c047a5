// A pupil's calls to the class's server, whose side is src/desktop/school/syncing.rs.

import type { Change } from "./backlog";
import type { Entry } from "./keeping";
import type { Bulletin } from "./module";
import type { Seat } from "./seat";

/** The server's limits: a file's bytes, a call's bytes of files, and a call's changes. */
export const LARGEST_FILE = 4 << 20;
export const LARGEST_BATCH = 5 << 20;
export const MOST_CHANGES = 500;
/** In milliseconds. */
const PATIENCE = 60_000;
/** A browser sends only a small request on from a tab that is closing. */
const LASTING = 20_000;

export interface File {
  path: string;
  time: number | null;
  bytes: string | null;
}

export interface Reply {
  revision: number;
  files: File[];
  /** Paths where another device's change has won, and paths that there is no room for. */
  refused: string[];
  unkept: string[];
  bulletin: Bulletin;
}

export class SignedOut extends Error {}

export function inBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

export function encode({ entry, ...rest }: Change): File {
  return {
    ...rest,
    time: entry ? Math.round(entry.time) : null,
    bytes: entry?.bytes ? inBase64(entry.bytes) : null,
  };
}

export function decode({ time, bytes }: File): Entry | undefined {
  if (time === null) return undefined;
  return {
    time,
    bytes: bytes === null ? undefined : Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0)),
  };
}

/** With a request it is a POST. */
export async function call<Answer>(
  seat: Seat,
  path: string,
  request?: object | null,
): Promise<Answer> {
  const body = request && JSON.stringify(request);
  const response = await fetch(`/api/${path}`, {
    method: request === undefined ? "GET" : "POST",
    headers: { Authorization: `Bearer ${seat.token}` },
    body,
    keepalive: !!body && body.length < LASTING,
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (response.status === 401) throw new SignedOut();
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  return (await response.json()) as Answer;
}
