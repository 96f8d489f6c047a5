// The page's own elements: the curtain over the canvas, and downloads.

import { say, type Word } from "./words";

export function element<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** Covers the canvas with some words, their cause for an adult, and a button if there is a way on. */
export function drawCurtain(word: Word, cause = "", again?: () => void): void {
  element("curtain", HTMLElement).hidden = false;
  element("words", HTMLElement).textContent = say(word);
  element("cause", HTMLElement).textContent = cause;
  element("progress", HTMLProgressElement).hidden = again !== undefined;
  const button = element("again", HTMLButtonElement);
  button.hidden = again === undefined;
  button.textContent = say("again");
  button.onclick = again ?? null;
}

export function raiseCurtain(): void {
  element("curtain", HTMLElement).hidden = true;
}

export function failToStart(error: unknown): void {
  drawCurtain("failed", String(error), () => location.reload());
}

export function download(name: string, bytes: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads it only after asking the user.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
