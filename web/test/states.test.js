// Every run of the language's and the exercises' tests gives the same state here as natively.
// `cargo test` leaves them in the folder that BALTIK_RUNS names.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { test } from "node:test";
import { parseArgs } from "node:util";
import { baltik, PROJECT, TARGET, write } from "./browser.js";
import { visit } from "./setup.js";

const RUNS = process.env.BALTIK_RUNS ?? join(TARGET, "runs");
const text = { type: "string" };
const OPTIONS = {
  ...Object.fromEntries(
    ["input", "seed", "frames", "lang", "screenshot", "record", "gif"].map((name) => [name, text]),
  ),
  set: { ...text, multiple: true },
  headless: { type: "boolean" },
  state: { type: "boolean" },
};

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return names
    .filter((name) => !/^last\.png$|\.gif$/.test(name))
    .map((name) => [name, [...readFileSync(join(folder, name))]]);
}

/** Gives the state as the text that it is, in which a large number loses nothing. */
function replay(child, files, words) {
  const {
    values,
    positionals: [, target],
  } = parseArgs({ args: words, options: OPTIONS, allowPositionals: true });
  const own = (path) => {
    if (!path || !isAbsolute(path)) return path;
    files.push([basename(path), [...readFileSync(path)]]);
    return basename(path);
  };
  const call = {
    target: own(target),
    input: own(values.input),
    seed: values.seed && Number(values.seed),
    frames: values.frames && Number(values.frames),
    lang: values.lang,
    set: (values.set ?? []).map((setting) => setting.split(/=(.*)/s, 2)),
  };
  return child.page.evaluate(([files, call]) => window.baltik.replay(files, call), [files, call]);
}

test("the tests' runs", async (t) => {
  const [child, runs] = [await visit(t), readdirSync(RUNS)];
  assert.ok(runs.length > 400, `only ${runs.length} runs`);
  const differing = [];
  for (const run of runs) {
    const call = JSON.parse(readFileSync(join(RUNS, run, "call.json"), "utf8"));
    const state = await replay(child, filesIn(join(RUNS, run, "files")), call.arguments).catch(
      String,
    );
    if (state !== call.state)
      differing.push([run, call.test, call.arguments.join(" "), state.slice(0, 200)]);
  }
  t.diagnostic(`${runs.length} runs`);
  assert.deepEqual(differing, []);
});

test("every exercise", async (t) => {
  const child = await visit(t);
  for (const id of baltik("list")
    .trim()
    .split("\n")
    .map((line) => line.split(" ")[0])) {
    const folder = join(PROJECT, "exercises", id);
    const input = readdirSync(folder).includes("preview.input")
      ? join(folder, "preview.input")
      : write("none.input", "3000 end");
    const words = ["run", id, "--headless", "--state", "--seed", "7", "--input", input];
    assert.equal(await replay(child, [], words), baltik(...words).trim(), id);
  }
});
