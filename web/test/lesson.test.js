// A child's lesson, by mouse and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, TABLET, until } from "./browser.js";
import { site, visit } from "./setup.js";

for (const [name, device] of Object.entries({ laptop: LAPTOP, tablet: TABLET, phone: PHONE })) {
  test(`a lesson on a ${name} survives a reload in its middle`, async (t) => {
    const child = await visit(t, { device, url: `${site.url}#exercise=way-home` });
    const toProgram = async () => {
      await child.find("lesson-check");
      if (device === PHONE) await child.click("player-program");
    };
    await child.signIn("Žofie");
    await toProgram();
    await child.click("entry step", "entry step");
    const sheet = await child.find("icons-sheet");
    await child.drag(await child.find("entry step"), { x: sheet.x, y: sheet.y + 60 });
    await child.click("entry left");
    await child.page.reload();
    await toProgram();
    await child.click("lesson-check");
    await child.reads("Not yet");
    await toProgram();
    await child.click(
      ...["step", "step", "right", "step", "step", "left", "step"].map((id) => `entry ${id}`),
    );
    await child.look(`lesson-${name}`);
    await child.click("lesson-check");
    await child.reads("Well done!");
  });
}

test("the task is read aloud only by a voice of the device's own", async (t) => {
  for (const localService of [true, false]) {
    const prepare = `
      window.said = [];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.getVoices = () => [{ lang: "cs-CZ", localService: ${localService} }];
      speechSynthesis.speak = (utterance) => said.push(utterance.text);`;
    const child = await visit(t, { locale: "cs", prepare, url: `${site.url}#exercise=way-home` });
    await child.signIn("Eva");
    await child.find("lesson-hint");
    const hasButton = (await child.landmarks()).some(([name]) => name === "lesson-read");
    assert.equal(hasButton, localService);
    if (hasButton) {
      await child.click("lesson-read");
      await until(
        () => "the task",
        () => child.page.evaluate(() => window.said[0]?.includes("Baltík")),
      );
    }
  }
});

test("dead keys, a keyboard on the screen and the clipboard type what is meant", async (t) => {
  const child = await visit(t, { locale: "cs" });
  const { keyboard } = child.page;
  await child.startProject("Eva", "// ");
  // A dead key, as macOS and Linux send it.
  await child.devtools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Dead",
    code: "Equal",
  });
  await child.devtools.send("Input.imeSetComposition", {
    text: "ˇ",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await keyboard.insertText("ď");
  // A word that a keyboard on the screen corrects.
  for (const text of ["l", "la", "lad"]) {
    await child.devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: 9,
      selectionEnd: 9,
    });
  }
  await keyboard.insertText("ľađ");
  await child.find("line // ďľađ");
  for (const key of ["Control+a", "Control+c", "End", "Control+v"]) await keyboard.press(key);
  await child.find("line // ďľađ// ďľađ");
});

test("a tap in the text brings the keyboard up, and leaving takes it away", async (t) => {
  const child = await visit(t, { device: TABLET });
  const mode = (wanted) =>
    until(
      () => wanted,
      () => child.page.evaluate((wanted) => document.activeElement.inputMode === wanted, wanted),
    );
  await child.startProject("Eva", "");
  await mode("none");
  await child.click("row 1");
  await mode("text");
  await child.click("workshop-icons");
  await mode("none");
});
