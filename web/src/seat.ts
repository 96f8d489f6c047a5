// A pupil's sign-in to a class, which lasts as long as the tab.

export interface Seat {
  token: string;
  /** Random, and the pupil's for good. */
  key: string;
  name: string;
  language: string;
  /** The page with the class's names. */
  home: string;
}

const NAME = "baltik seat";

export function takeSeat(seat: Seat): void {
  sessionStorage.clear();
  sessionStorage.setItem(NAME, JSON.stringify(seat));
}

export function currentSeat(): Seat | null {
  return JSON.parse(sessionStorage.getItem(NAME) ?? "null") as Seat | null;
}

export function leaveSeat(home: string): void {
  sessionStorage.clear();
  location.replace(home);
}
