// The mouse, fingers and the wheel.

import type { Finger, Input } from "./module";

/** In CSS pixels: what a notch of a wheel scrolls, and how many of them a line is. */
const NOTCH = 100;
const LINE = 33;

const FINGERS: Record<string, Finger> = {
  pointerdown: "Lands",
  pointermove: "Moves",
  pointerup: "Lifts",
  pointercancel: "IsLost",
};
const BUTTONS = [
  [1, "Left"],
  [2, "Right"],
] as const;

export interface Listener {
  /** With `isGesture` it is handled at once, while the browser still allows what only a user may ask. */
  send(inputs: Input[], isGesture?: boolean): void;
  /** The user has put down a finger or a pen, or else the mouse's button. */
  pressed(isTouch: boolean): void;
}

export function modifiersOf(event: MouseEvent | KeyboardEvent): Input {
  const control = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  return { Modifiers: { shift: event.shiftKey, control } };
}

export function watchPointers(canvas: HTMLCanvasElement, listener: Listener): void {
  let held = 0;
  let turned = 0;
  const point = (event: MouseEvent): [number, number] => {
    const box = canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) * canvas.width) / box.width),
      Math.floor(((event.clientY - box.top) * canvas.height) / box.height),
    ];
  };
  const pass = (event: PointerEvent): void => {
    const isGesture = event.type === "pointerup";
    if (event.type === "pointerdown") {
      canvas.setPointerCapture(event.pointerId);
      listener.pressed(event.pointerType !== "mouse");
    }
    // A pen that only hovers is a mouse.
    if (event.pointerType !== "mouse" && (event.type !== "pointermove" || event.buttons)) {
      const finger = FINGERS[event.type] ?? "IsLost";
      return listener.send(
        [{ Finger: [event.pointerId >>> 0, finger, ...point(event)] }],
        isGesture,
      );
    }
    // A second button comes as a move.
    const changed = BUTTONS.filter(([bit]) => (event.buttons ^ held) & bit);
    held = event.buttons;
    const buttons = changed.map(([bit, name]) =>
      held & bit ? { Press: name } : { Release: name },
    );
    const modifiers = buttons.length > 0 ? [modifiersOf(event)] : [];
    listener.send([...modifiers, { Move: point(event) }, ...buttons], isGesture);
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, pass);
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") listener.send([{ Move: [-1, -1] }]);
  });
  // These would take the focus from the typing, or open the browser's own menu.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    turned +=
      (event.deltaY || event.deltaX) * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE);
    const notches = Math.round(turned / NOTCH);
    turned -= notches * NOTCH;
    if (notches !== 0)
      listener.send([modifiersOf(event), { Move: point(event) }, { Wheel: notches }]);
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
