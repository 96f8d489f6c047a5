// The canvas: gives a module its input and its frames, and shows what it paints.

import type { Files, Host, Input, Instance, Order, Page, Report } from "./module";
import { drawCurtain, element, raiseCurtain } from "./page";
import { watchPointers, type Listener } from "./pointer";
import { allowSound, feed } from "./sound";
import { thinking } from "./thinking";
import { Typing } from "./typing";
import { say, speak } from "./words";

/** In milliseconds: how often an idle page lets time pass, so that autosave goes on. */
const IDLE = 250;
/** More pixels to a CSS pixel would cost frames, and could not be told apart. */
const FINEST = 3;

declare global {
  interface Window {
    baltik: Record<string, unknown>;
  }
}

export class View implements Listener {
  /** Gets the report of each frame. */
  onReport?: (report: Report) => void;
  private readonly canvas = element("canvas", HTMLCanvasElement);
  private readonly typing = new Typing(element("typing", HTMLTextAreaElement), this);
  private running?: { instance: Instance; page: Page };
  private inputs: Input[] = [];
  private isTouch = matchMedia("(pointer: coarse)").matches;
  private isInside = false;
  private lastFrame = 0;
  private requested = 0;
  private panic = "";

  /** `again` starts a new instance after a crash. */
  constructor(private readonly again: () => void) {
    element("typing", HTMLElement).ariaLabel = say("typing");
    watchPointers(this.canvas, this);
    new ResizeObserver(() => this.frame()).observe(this.canvas);
    // A keyboard on the screen covers the page without making it smaller.
    const fit = (): void => {
      const { height = innerHeight, scale = 1, offsetTop = 0 } = visualViewport ?? {};
      document.body.style.height = `${height * scale}px`;
      document.body.style.top = `${scale === 1 ? offsetTop : 0}px`;
    };
    for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fit);
    setInterval(() => this.requested || document.hidden || this.frame(), IDLE);
    window.baltik = {
      state: (): unknown => JSON.parse(this.use(({ page }) => page.state()) ?? "null"),
      landmarks: (): unknown => {
        this.use(({ page }) => page.landmarks());
        this.frame();
        return JSON.parse(this.use(({ page }) => page.landmarks()) ?? "[]");
      },
    };
  }

  host(module: WebAssembly.Module): Host {
    const context = this.canvas.getContext("2d", { alpha: false });
    return {
      ...thinking(module, (cause) => this.crash(cause)),
      crash: (cause) => (this.panic = cause),
      copy: (text) => this.typing.copy(text),
      pasted: () => this.typing.clipboard,
      paint(rgba, x, y, width, height) {
        const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
        context?.putImageData(new ImageData(pixels, width, height), x, y);
      },
    };
  }

  show(instance: Instance, page: Page): void {
    this.running = { instance, page };
    this.lastFrame = performance.now();
    raiseCurtain();
    this.typing.focus();
    this.wake();
  }

  send(inputs: Input[], isGesture = false): void {
    if (!this.running) return;
    this.inputs.push(...inputs);
    this.wake();
    if (!isGesture) return;
    allowSound();
    this.frame();
  }

  pressed(isTouch: boolean): void {
    this.typing.focus();
    // A new layout would move the target from under the press, so it waits for the press to end.
    const adapt = (): void => {
      this.isTouch = isTouch;
      this.wake();
    };
    if (isTouch !== this.isTouch) addEventListener("pointerup", adapt, { once: true });
  }

  /** `fill` adds the files that the order is about. */
  order(order: Order, fill?: (files: Files) => void): void {
    this.use(({ instance, page }) => {
      const files = new instance.Files();
      fill?.(files);
      page.obey(JSON.stringify(order), files);
    });
    this.wake();
  }

  /** A small PNG of the stage: if it has changed, or in any case with `anew`. */
  stage(anew: boolean): Uint8Array | undefined {
    return this.use(({ page }) => page.stage(anew));
  }

  private wake(): void {
    this.requested ||= requestAnimationFrame(() => {
      this.requested = 0;
      this.frame();
    });
  }

  /** A module that has thrown is not fit to go on. One that is at work can set off events. */
  private use<Result>(
    work: (running: { instance: Instance; page: Page }) => Result,
  ): Result | undefined {
    if (!this.running || this.isInside) return undefined;
    this.isInside = true;
    try {
      return work(this.running);
    } catch (error) {
      this.crash(this.panic || String(error));
    } finally {
      this.isInside = false;
    }
  }

  private crash(cause: string): void {
    this.running = undefined;
    this.panic = "";

    drawCurtain("crashed", cause, this.again);
  }

  private frame(): void {
    const { canvas, lastFrame } = this;
    const report = this.use(({ page }) => {
      const [now, scale, box] = [
        performance.now(),
        Math.min(devicePixelRatio, FINEST),
        canvas.getBoundingClientRect(),
      ];
      const [width = 1, height = 1] = [box.width, box.height].map((side) =>
        Math.max(1, Math.round(side * scale)),
      );
      // Setting a side clears the canvas, even to the same length.
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      const elapsed = now - this.lastFrame;
      this.lastFrame = now;
      page.adapt(scale, this.isTouch);
      return JSON.parse(
        page.frame(JSON.stringify(this.inputs.splice(0)), width, height, elapsed),
      ) as Report;
    });
    if (!report) return;
    if (report.isSounding) {
      feed(
        (count, rate) => this.use(({ page }) => page.samples(count, rate)),
        this.lastFrame - lastFrame,
      );
    }
    if (report.isBusy || report.isSounding) this.wake();
    const cursor = report.hidesPointer ? "none" : "";
    if (canvas.style.cursor !== cursor) canvas.style.cursor = cursor;
    if (document.documentElement.lang !== report.language) speak([report.language]);
    this.typing.serve(this.isTouch ? report.keyboard : null);
    this.onReport?.(report);
  }
}
