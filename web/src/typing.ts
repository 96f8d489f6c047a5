// Keys, text and the clipboard. Dead keys and a keyboard on the screen need a real input element.

import type { Input, Key } from "./module";
import { modifiersOf, type Listener } from "./pointer";

const NAMED =
  /^(?:Arrow)?(Left|Right|Up|Down|Home|End|PageUp|PageDown|Enter|Escape|Backspace|Tab|Delete)$/;
/** With Ctrl a browser keeps these for its tabs and windows, so Alt stands in. */
const KEPT_BY_BROWSER = /^[ntw]$/;
/** What the element holds between keys, since a keyboard on the screen tells nothing of erasing nothing. */
const FILLER = " ".repeat(8);

function tap(key: Key): Input[] {
  return [{ Down: { key, repeat: false } }, { Up: key }];
}

function keyOf(event: KeyboardEvent): Key | undefined {
  const [named, numbered] = [NAMED.exec(event.key)?.[1], /^F(\d+)$/.exec(event.key)?.[1]];
  if (named || numbered) return named ?? { Function: Number(numbered) };
  if ([...event.key].length !== 1) return undefined;
  const letter = event.key.toLowerCase();
  // Windows has AltGr as Ctrl with Alt.
  const isCommand =
    (event.ctrlKey || event.metaKey) && !event.altKey && !event.getModifierState("AltGraph");
  if (isCommand) return /^[a-z]$/.test(letter) && letter !== "v" ? { Control: letter } : undefined;
  return event.altKey && !event.ctrlKey && KEPT_BY_BROWSER.test(letter)
    ? { Control: letter }
    : { Typed: event.key };
}

export class Typing {
  /** What was last pasted or copied. */
  clipboard = "";
  /** By the place of each on the keyboard, since Shift may change its meaning while it is down. */
  private readonly held = new Map<string, Key>();
  /** As much of the element's text as the studio has had. */
  private sent = FILLER;
  private isAfterDeadKey = false;
  private request: number | null = null;

  constructor(
    private readonly element: HTMLTextAreaElement,
    private readonly listener: Listener,
  ) {
    this.reset();
    element.addEventListener("keydown", (event) => this.press(event));
    element.addEventListener("keyup", (event) => this.release(event));
    element.addEventListener("input", (event) =>
      this.catchUp(event instanceof InputEvent && event.isComposing),
    );
    element.addEventListener("compositionend", () => this.catchUp(false));
    element.addEventListener("paste", (event) => this.paste(event));
    element.addEventListener("blur", () => {
      listener.send([...this.letGo(), { Modifiers: { shift: false, control: false } }]);
    });
    this.focus();
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  /** Brings the keyboard up on the screen for each new request, and takes it away with none. */
  serve(request: number | null): void {
    if (request === this.request) return;
    this.request = request;
    this.element.blur();
    this.element.inputMode = request === null ? "none" : "text";
    this.reset();
    this.focus();
  }

  copy(text: string): void {
    this.element.value = this.clipboard = text;
    this.element.select();
    // navigator.clipboard is missing on a page that is served as plain HTTP.
    document.execCommand("copy");
    this.reset();
  }

  private reset(): void {
    this.element.value = this.sent = FILLER;
  }

  private letGo(): Input[] {
    const keys = [...this.held.values()];
    this.held.clear();
    return keys.map((key) => ({ Up: key }));
  }

  private press(event: KeyboardEvent): void {
    this.isAfterDeadKey ||= event.key === "Dead";
    const key = keyOf(event);
    // Only the element learns what a dead key makes of the next one.
    const isComposed =
      event.isComposing || (this.isAfterDeadKey && typeof key === "object" && "Typed" in key);
    if (key === undefined || isComposed) return this.listener.send([modifiersOf(event)]);
    event.preventDefault();
    this.isAfterDeadKey = false;
    const before = this.held.get(event.code);
    const isChanged = before !== undefined && JSON.stringify(before) !== JSON.stringify(key);
    this.held.set(event.code, key);
    const down = { Down: { key, repeat: event.repeat } };
    this.listener.send(
      [modifiersOf(event), ...(isChanged ? [{ Up: before }] : []), down],
      !event.repeat,
    );
  }

  private release(event: KeyboardEvent): void {
    const key = this.held.get(event.code);
    this.held.delete(event.code);
    // macOS tells of no key that comes up while Cmd is down.
    const others = event.key === "Meta" ? this.letGo() : [];
    this.listener.send([
      modifiersOf(event),
      ...(key === undefined ? [] : [{ Up: key }]),
      ...others,
    ]);
  }

  /** Types what has changed in the element. A keyboard on the screen may rewrite a whole word. */
  private catchUp(isComposing: boolean): void {
    if (isComposing && this.isAfterDeadKey) return;
    const [before, now] = [[...this.sent], [...this.element.value]];
    const differing = before.findIndex((letter, at) => letter !== now[at]);
    const same = differing < 0 ? before.length : differing;
    const typed = now.slice(same).map((letter) => (letter === "\n" ? "Enter" : { Typed: letter }));
    this.listener.send([...before.slice(same).map(() => "Backspace"), ...typed].flatMap(tap));
    this.sent = this.element.value;
    this.isAfterDeadKey = false;
    if (!isComposing) this.reset();
  }

  private paste(event: ClipboardEvent): void {
    event.preventDefault();
    // Files are for whoever listens further up.
    if (event.clipboardData?.files.length) return;
    this.clipboard = event.clipboardData?.getData("text/plain") ?? "";
    this.listener.send(tap({ Control: "v" }));
  }
}
