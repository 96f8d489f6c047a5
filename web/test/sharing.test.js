// Files come and go, and a game leaves as one page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { baltik, PHONE, PROJECT, scratch, until, write } from "./browser.js";
import { site, visit } from "./setup.js";

const GAME = `speed infinite
repeat forever
if key_down("right") and key_down("space")
print "both"
stop
end
wait 20 ms
end`;

const printed = (child, wanted) =>
  until(
    () => wanted,
    async () => (await child.state())?.printed.join() === wanted,
  );

test("an exported page plays from a file with two thumbs, restarts, and gives its project back", async (t) => {
  baltik("export", write("game.bal", GAME), "-o", "game.html");
  const child = await visit(t, {
    device: PHONE,
    url: pathToFileURL(join(scratch, "game.html")).href,
  });
  await child.look("page");
  await child.fingers(
    "touchStart",
    await child.find("pad Right"),
    await child.find("pad Typed(' ')"),
  );
  await printed(child, "both");
  await child.fingers("touchEnd");
  await child.page.getByLabel("Start again").tap();
  await printed(child, "");
  await child.page.getByLabel("Full screen").tap();
  await child.page.waitForFunction(() => document.fullscreenElement !== null);
  const zip = await child.download(() => child.page.getByLabel("Save the project").tap());
  assert.equal(baltik("format", zip), baltik("format", "game.bal"));
});

test("a page from the studio has its title as text, and not the pupil's name", async (t) => {
  const title = "</script><b>$& 1";
  const child = await visit(t);
  await child.startProject("Eva Nováková", 'print "<i>"');
  await child.click("workshop-menu", "workshop-rename");
  await child.page.keyboard.type(`${title}\n`);
  await child.click("workshop-menu");
  const page = await child.download(() => child.click("project-save-as-page"));
  const parent = await visit(t, { url: pathToFileURL(page).href });
  await printed(parent, "<i>");
  assert.deepEqual(
    [await parent.page.title(), await parent.page.textContent("h1")],
    [title, title],
  );
  const zip = await parent.download(() => parent.page.getByLabel("Save the project").click());
  const list =
    "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); [print(n, z.read(n)) for n in z.namelist()]";
  assert.doesNotMatch(execFileSync("python3", ["-c", list, zip], { encoding: "utf8" }), /Eva|Nov/);
});

test("a picked program opens, and its run leaves as a GIF", async (t) => {
  const child = await visit(t);
  const [picker] = await Promise.all([
    child.page.waitForEvent("filechooser"),
    child.click("storage-open"),
  ]);
  await picker.setFiles(write("walk.bal", "step\nprint 3"));
  await child.signIn("Eva");
  await child.click("workshop-run");
  await printed(child, "3");
  await child.click("export");
  const gif = await child.download(() => child.click("export-gif"));
  assert.equal(readFileSync(gif, "latin1").slice(0, 6), "GIF89a");
});

test("a teacher grades a dropped zip", async (t) => {
  write("Adam.bal", readFileSync(join(PROJECT, "exercises/way-home/solution.bal")));
  write("Bára.bal", "step");
  execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", "Adam.bal", "Bára.bal"], {
    cwd: scratch,
  });
  const child = await visit(t);
  await child.drop(["class.zip", readFileSync(join(scratch, "class.zip"))]);
  await child.click("The way home");
  await child.find("Bára");
  await child.look("grading");
  const table = await child.download(() => child.click("grading-csv"));
  baltik("grade", "way-home", "class.zip", "--csv", "native.csv");
  assert.equal(readFileSync(table, "utf8"), readFileSync(join(scratch, "native.csv"), "utf8"));
});

test("a beep sounds once the user has done something", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.heard ||= this.buffer.getChannelData(0).some((sample) => sample > 0.05);
      start.call(this, time);
    };
  };
  const child = await visit(t, { prepare });
  await child.startProject("Eva", "beep");
  await child.click("workshop-run");
  await until(
    () => "a tone",
    () => child.page.evaluate(() => window.heard),
  );
});

test("an exported game has its tasks, its files and its record", async (t) => {
  writeFileSync(join(scratch, "tools.bal"), "helper more(n)\nreturn n + 1\nend");
  writeFileSync(
    join(scratch, "record.bal"),
    'use "tools"\nwhen key\nremember "best", more(recall("best", 0))\nprint recall("best")\nend',
  );
  baltik("export", "record.bal", "-o", "record.html");
  const child = await visit(t, { url: pathToFileURL(join(scratch, "record.html")).href });
  const state = () => child.page.evaluate(() => window.baltik?.state());
  for (const best of ["1", "2"]) {
    await until(
      () => "a waiting game",
      async () => (await state())?.status === "waiting",
    );
    await child.page.keyboard.press("a");
    await until(
      () => `the record ${best}`,
      () =>
        child.page.evaluate(
          (best) => Object.values(localStorage).some((it) => it.includes(`"best":${best}`)),
          best,
        ),
    );
    assert.deepEqual((await state()).printed, [best]);
    await child.page.reload();
  }
});

test("the engine answers from a worker, in the site and in a page", async (t) => {
  baltik("export", "piskvorky", "-o", "five.html");
  for (const url of [site.url, pathToFileURL(join(scratch, "five.html")).href]) {
    const child = await visit(t, { url });
    if (url === site.url) await child.pick("piskvorky");
    await until(
      () => "the menu",
      async () => (await child.state())?.status === "waiting",
    );
    await child.page.keyboard.press("Enter");
    await child.click("debug-stage");
    await until(
      () => "an answer",
      async () => (await child.state()).variables.moves.length === 2,
    );
    assert.equal(child.page.workers().length, 1);
  }
});
