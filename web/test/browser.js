// What the tests and the benchmark share: the built site on loopback, and a child's hands in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const TARGET = resolve(PROJECT, process.env.CARGO_TARGET_DIR ?? "target");

/** It has to have the site inside. */
export const BINARY = process.env.BALTIK ?? join(TARGET, "release/baltik");

export const LAPTOP = { viewport: { width: 1366, height: 657 } };
export const TABLET = {
  viewport: { width: 1080, height: 810 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const PHONE = { ...TABLET, viewport: { width: 390, height: 664 }, deviceScaleFactor: 3 };

const TYPES = { html: "text/html", js: "text/javascript" };

export const scratch = mkdtempSync(join(tmpdir(), "baltik-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function write(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function baltik(...words) {
  return execFileSync(BINARY, words, {
    cwd: scratch,
    encoding: "utf8",
    env: { LANGUAGE: "en", HOME: scratch },
  });
}

/** Serves the site under a path, as a static host would. `change` may rewrite a file. */
export async function serve(change = (name, bytes) => bytes) {
  const site = { sent: 0 };
  const server = createServer((request, response) => {
    const name = request.url.endsWith("/") ? "index.html" : basename(request.url);
    const file = join(TARGET, "web", name);
    if (!existsSync(file)) return response.writeHead(404).end();
    const bytes = gzipSync(change(name, readFileSync(file)), {
      level: name.endsWith(".bin") ? 1 : 6,
    });
    const tag = `"${createHash("sha1").update(bytes).digest("hex")}"`;
    if (request.headers["if-none-match"] === tag) return response.writeHead(304).end();
    site.sent += bytes.length;
    const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
    response
      .writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", ETag: tag })
      .end(bytes);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  site.url = `http://127.0.0.1:${server.address().port}/school/baltik/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
}

/** Waits for something that comes by itself. The limit only keeps a failure from hanging. */
export async function until(what, find) {
  for (let tries = 0; tries < 1200; tries++) {
    const found = await find();
    if (found) return found;
    await sleep(50);
  }
  assert.fail(`${await what()} never came`);
}

export class Child {
  /** Opens a tab. Any request to another host, and any error that nothing catches, is noted. */
  static async at(context, url, isTouch = false) {
    const child = Object.assign(new Child(), {
      page: await context.newPage(),
      isTouch,
      faults: [],
    });
    child.page.on("pageerror", (error) => child.faults.push(error.message));
    child.page.on("request", (request) => {
      const isOwn =
        /^(blob|data|file):/.test(request.url()) || request.url().startsWith(new URL(url).origin);
      if (!isOwn) child.faults.push(request.url());
    });
    child.devtools = await context.newCDPSession(child.page);
    await child.page.goto(url);
    await child.page.waitForSelector("#curtain", { state: "hidden" });
    return child;
  }

  landmarks() {
    return this.page.evaluate(() => window.baltik?.landmarks() ?? []);
  }

  state() {
    return this.page.evaluate(() => window.baltik?.state());
  }

  async has(name) {
    return (await this.landmarks()).some(([own]) => own === name);
  }

  /** Waits until the screen has these words. */
  async reads(words) {
    const all = async () =>
      (await this.landmarks())
        .map(([name]) => name)
        .filter((name) => name.length > 1)
        .join(" ");
    await until(
      async () => `“${words}” in ${await all()}`,
      async () => (await all()).includes(words),
    );
  }

  /** The middle of what has this name, in CSS pixels. */
  async find(name) {
    const all = async () => `${name} among ${(await this.landmarks()).map(([name]) => name)}`;
    const [, x, y, width, height] = await until(all, async () =>
      (await this.landmarks()).findLast(([own]) => own === name),
    );
    const [scale, box] = await this.page.evaluate(() => [
      devicePixelRatio,
      document.querySelector("canvas").getBoundingClientRect().toJSON(),
    ]);
    return { x: box.x + (x + width / 2) / scale, y: box.y + (y + height / 2) / scale };
  }

  async click(...names) {
    for (const name of names) {
      const { x, y } = await this.find(name);
      await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  /** Scrolls the launcher down to a card, and clicks it. */
  async pick(name) {
    await this.find("launcher-games");
    const { width, height } = this.page.viewportSize();
    await this.page.mouse.move(width / 2, height / 2);
    while (!(await this.landmarks()).some(([own]) => own === name)) {
      await this.page.mouse.wheel(0, 200);
    }
    await this.page.mouse.wheel(0, 200);
    await this.click(name);
  }

  fingers(type, ...points) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  }

  async drag(from, to) {
    const way = [0.25, 0.5, 1].map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    const { mouse } = this.page;
    await (this.isTouch
      ? this.fingers("touchStart", from)
      : mouse.move(from.x, from.y).then(() => mouse.down()));
    for (const point of way)
      await (this.isTouch ? this.fingers("touchMove", point) : mouse.move(point.x, point.y));
    await (this.isTouch ? this.fingers("touchEnd") : mouse.up());
  }

  /** A keyboard on the screen sends text and no keys. */
  async signIn(name) {
    await this.find("register-go");
    await (this.isTouch ? this.page.keyboard.insertText(name) : this.page.keyboard.type(name));
    await this.click("register-go");
  }

  /** Signs in, and starts a project in the text view. */
  async startProject(name, text) {
    await this.page.keyboard.press("Alt+n");
    await this.signIn(name);
    await this.find("workshop-run");
    if (await this.has("icons-sheet")) await this.click("workshop-text");
    await this.page.keyboard.type(text);
  }

  /** Drops files, given as names with their bytes. */
  drop(...files) {
    const drop = (files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    };
    return this.page.evaluate(
      drop,
      files.map(([name, bytes]) => [name, [...Buffer.from(bytes)]]),
    );
  }

  /** Gives the path of the file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** With BALTIK_SCREENS set to a folder, saves the page there to be looked at. */
  async look(name) {
    if (process.env.BALTIK_SCREENS)
      await this.page.screenshot({ path: join(process.env.BALTIK_SCREENS, `web-${name}.png`) });
  }
}
