// `baltik serve` on loopback, and a teacher and pupils who call it with no browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY, scratch } from "./browser.js";

export const TO_BRIDGE = ["step", "step", "step", "step"];
export const TO_DOOR = ["left", "step", "step", "right", "step", "step", "left", "step"];

export class School {
  folder = mkdtempSync(join(scratch, "school-"));
  port = "0";

  /** Each later start has the first one's port. */
  async start() {
    const words = ["serve", this.folder, "--host", "127.0.0.1", "--port", this.port];
    this.process = spawn(BINARY, words, {
      env: { LANGUAGE: "en", HOME: scratch },
      stdio: ["ignore", "pipe", "ignore"],
    });
    const lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
    [this.url, this.key] = [(await lines.next()).value, (await lines.next()).value];
    this.port = new URL(this.url).port;
    return this;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** With fields it is a POST. */
  async asTeacher(path, fields) {
    const response = await fetch(new URL(path, this.url), {
      method: fields ? "POST" : "GET",
      headers: { Cookie: `teacher=${this.key.split("/").pop()}`, "Accept-Language": "en" },
      body: fields && new URLSearchParams(fields),
      redirect: "manual",
    });
    assert.ok(response.status < 400, path);
    return response.headers.get("Location") ?? response.text();
  }

  /** Gives a new class's board, and its pupils, signed in. It has way-home for today. */
  async open(name, count) {
    const board = (await this.asTeacher("/teacher/classes", { name })).replace("/pupils", "");
    const names = Array.from({ length: count }, (_, at) => `Pupil ${at + 10}`).join("\n");
    await this.asTeacher(`${board}/pupils`, { names });
    await this.asTeacher(`${board}/exercises`, { today: "way-home" });
    const ids = [...(await this.asTeacher(`${board}/tiles`)).matchAll(/id="tile(\d+)"/g)];
    const cards = (await this.asTeacher(`${board}/cards`)).split("<article").slice(1);
    const signIn = async (card, at) => {
      const password = [...card.matchAll(/data-digit="(.)"/g)].map(([, digit]) => digit).join("");
      const body = new URLSearchParams({ pupil: ids[at][1], password });
      const { token } = await (
        await fetch(`${this.url}api/enter`, { method: "POST", body })
      ).json();
      return new Caller(this.url, ids[at][1], token);
    };
    return { board, pupils: await Promise.all(cards.map(signIn)) };
  }
}

class Caller {
  serial = 0;
  since = 0;

  constructor(url, id, token) {
    Object.assign(this, { url, id, token });
  }

  /** `files` are contents by their paths. */
  async sync(files = {}, sighting = undefined) {
    const change = ([path, contents]) => ({
      path,
      time: Date.now(),
      bytes: Buffer.from(contents).toString("base64"),
      base: this.since,
      writer: "test",
      serial: ++this.serial,
    });
    const response = await fetch(`${this.url}api/sync`, {
      method: "POST",
      headers: { Authorization: `Bearer ${this.token}` },
      body: JSON.stringify({
        since: this.since,
        changes: Object.entries(files).map(change),
        sighting,
      }),
    });
    assert.equal(response.status, 200);
    const reply = await response.json();
    assert.deepEqual([reply.refused, reply.unkept], [[], []]);
    this.since = reply.revision;
    return reply;
  }
}
