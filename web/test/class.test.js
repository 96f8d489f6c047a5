// A lesson with a teacher and three pupils, on the real server. Each step builds on the last.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, TABLET, until } from "./browser.js";
import { School, TO_BRIDGE, TO_DOOR } from "./school.js";
import { visit } from "./setup.js";

const LIST = "Č.\tPříjmení\tJméno\n1\tNováková\tEva\n2\tKos\tJan\n3\tMalá\tŽofie\n";
const entries = (ids) => ids.map((id) => `entry ${id}`);
const press = (child, target) => (child.isTouch ? target.tap() : target.click());

test("a lesson with a teacher and three pupils, one of them by touch", async (t) => {
  const school = await new School().start();
  t.after(() => school.kill());
  const teacher = await visit(t, { url: school.key });
  const { page } = teacher;
  const follow = (name) => page.getByRole("link", { name, exact: true }).first().click();
  const push = (name) => page.getByRole("button", { name }).first().click();
  const tile = (name) => page.locator(".tile", { hasText: name });
  const [passwords, everybody] = [{}, [teacher]];

  async function signIn(child, name, password = passwords[name]) {
    await press(child, child.page.getByRole("link", { name }));
    await child.page.waitForLoadState();
    for (const digit of password)
      await press(child, child.page.locator(`.pictures [value="${digit}"]`));
  }

  async function arrive(name, device) {
    const child = await visit(t, { url: school.url, device });
    await signIn(child, name);
    await child.page.waitForURL("**/studio/");
    await child.find("way-home");
    everybody.push(child);
    return child;
  }

  async function step(name, act) {
    let isDone = false;
    await t.test(name, () => act().then(() => (isDone = true)));
    for (const [at, own] of isDone ? [] : everybody.entries()) await own.look(`failed-${at}`);
    assert.ok(isDone, "the lesson cannot go on");
  }

  await step("the teacher pastes a list, prints cards and assigns", async () => {
    await page.getByLabel("The class's name").fill("5.A");
    await push("Create");
    await page.locator("textarea").fill(LIST);
    await push("Next");
    await push("Add with short names");
    await follow("Exercises");
    await page.locator('[value="way-home"]').check();
    await push("Assign the ticked ones");
    await page.getByText("No pupil has got through yet").waitFor();
    const board = page.url();
    await page.goto(`${board}/cards`);
    for (const card of await page.locator("article").all()) {
      const digits = card
        .locator("[data-digit]")
        .evaluateAll((all) => all.map((it) => it.dataset.digit));
      passwords[await card.locator("h2").innerText()] = await digits;
    }
    assert.deepEqual(Object.keys(passwords), ["Eva N.", "Jan K.", "Žofie M."]);
    await page.goto(board);
  });

  const [eva, jan, zofie] = [
    await arrive("Eva N.", LAPTOP),
    await arrive("Jan K.", LAPTOP),
    await arrive("Žofie M.", TABLET),
  ];

  await step("the board shows their stages, points, a shared mistake and a hand", async () => {
    await zofie.look("class-launcher");
    for (const child of [eva, jan, zofie])
      await child.click("way-home", ...entries(TO_BRIDGE.slice(1)), "lesson-check");
    await page.getByText("3 pupils · ").waitFor();
    await eva.click(...entries(TO_DOOR), "lesson-check");
    await tile("Eva").getByText("3/3").waitFor();
    await page.getByText("2 pupils · ").waitFor();
    await zofie.click("class-raise-hand");
    await tile("Žofie").getByText("Hand up").waitFor();
    assert.equal(await page.locator(".tile img").count(), 3);
    await teacher.look("class-board");
    await zofie.look("class-lesson");
    await push("Hand up");
    await zofie.find("class-raise-hand");
  });

  await step("a click opens a program with no name", async () => {
    const url = await tile("Jan")
      .locator(".stage")
      .evaluate((link) => link.href);
    await page.goto(url);
    await teacher.find("5: step");
    await teacher.reads("Not yet");
    assert.doesNotMatch(`${await teacher.landmarks()} ${await page.title()}`, /Jan/);
    await teacher.look("class-review");
    await page.goto(`${school.url}teacher/class/1`);
  });

  await step("a pause and a note reach every screen", async () => {
    await push("Pause all screens");
    for (const child of [eva, jan, zofie]) await child.reads("Pause!");
    await push("resume");
    await page.getByLabel("A note to all pupils").fill("<b>Five</b> minutes");
    await push("Send");
    for (const child of [eva, jan, zofie]) {
      await child.reads("<b>Five</b> minutes");
      await child.click("OK");
    }
  });

  await step("pupils work on through an outage, and catch up", async () => {
    await school.kill();
    await page.getByText("The server does not answer").waitFor();
    await zofie.click(...entries(TO_DOOR), "lesson-check");
    await zofie.reads("Well done!");
    await zofie.reads("no connection");
    await zofie.look("class-outage");
    await school.start();
    await tile("Žofie").getByText("3/3").waitFor();
  });

  await step("hand-ins are in the gradebook, and a comment gets back", async () => {
    for (const child of [eva, jan]) {
      await child.click("lesson-hand-in", "OK");
      await tile(child === eva ? "Eva" : "Jan")
        .getByText("handed in")
        .waitFor();
    }
    await follow("Gradebook");
    await page.getByRole("row", { name: "Jan" }).getByRole("link").click();
    await page.locator("textarea").fill("Now find the door.");
    await page.getByLabel("Return it").check();
    await push("Save");
    await jan.reads("Now find the door.");
    await jan.click("OK");
    const sheet = readFileSync(await teacher.download(() => follow("CSV")), "utf8");
    assert.match(sheet, /Eva N\.;3;3\r\nJan K\.;1;1\r\nŽofie M\.;not handed in;0/);
  });

  await step("signing out leaves nothing, and the work follows to that device", async () => {
    await eva.page.goBack();
    await eva.click("register-sign-out");
    await eva.page.waitForURL("**/class/1");
    const left = async () => [
      sessionStorage.length,
      localStorage.length,
      ...(await indexedDB.databases()),
    ];
    await until(
      () => "an empty browser",
      async () => `${await eva.page.evaluate(left)}` === "0,0",
    );
    await eva.page.goto(`${school.url}studio/`);
    await signIn(
      eva,
      "Žofie M.",
      passwords["Žofie M."].map((digit) => (digit === "0" ? "1" : "0")),
    );
    await eva.page.getByText("Those are not your pictures").waitFor();
    await eva.page.goBack();
    await signIn(eva, "Žofie M.");
    await eva.page.waitForURL("**/studio/");
    await eva.reads("minutes");
    await eva.click("OK", "way-home");
    await eva.find("13: step");
  });

  await step(
    "of two devices' edits in an outage, one stays and the other becomes a version",
    async () => {
      await school.kill();
      await eva.click("entry left", "ui-back");
      await zofie.click("entry right");
      // Losing the focus saves at once.
      await zofie.page.evaluate(() => dispatchEvent(new Event("blur")));
      await zofie.page.context().setOffline(true);
      await school.start();
      await until(
        () => "the first edit",
        async () => /id="tile3".*choosing/s.test(await school.asTeacher("/teacher/class/1/tiles")),
      );
      await zofie.page.context().setOffline(false);
      await zofie.reads("another device");
      await zofie.click("OK");
      await zofie.find("14: left");
      await zofie.click("workshop-menu", "storage-versions");
      await zofie.reads("right");
      await zofie.look("class-versions");
    },
  );

  await step("an exercise that the teacher makes in the studio reaches the pupils", async () => {
    await follow("Exercises");
    await follow("Make an exercise");
    await teacher.signIn("Teacher");
    await teacher.click("author-solve", "workshop-text");
    await page.keyboard.type("repeat 4\nconjure 2\nstep\nend");
    await teacher.click("ui-back", "author-statement");
    await page.keyboard.type("Fence\nBuild a fence.");
    await teacher.click("author-verdict", "author-assign");
    await push("5.A");
    await jan.click("ui-back", "fence");
    await jan.reads("Build a fence.");
    await jan.click("lesson-check");
    await jan.reads("Points: 0/4");
    await jan.look("class-own");
  });
});
