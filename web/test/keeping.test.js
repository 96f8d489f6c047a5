// Work is kept, or else the child is told.

import assert from "node:assert/strict";
import { test } from "node:test";
import { baltik, Child, serve, until } from "./browser.js";
import { site, visit } from "./setup.js";

const printed = (zip) => JSON.parse(baltik("run", zip, "--headless", "--state")).printed;

async function reopen(child, url = site.url) {
  const other = await Child.at(child.page.context(), url);
  await other.click("launcher-pupil", "Eva", "register-yes", "project Project 1");
  return other;
}

test("a second tab sees the first one's work, and a killed tab's is there", async (t) => {
  const child = await visit(t);
  await child.startProject("Eva", "print 1");
  await child.find("storage-saved");
  const other = await reopen(child);
  await other.find("line print 1");
  await other.page.keyboard.press("End");
  await other.page.keyboard.type("2");
  await child.find("line print 12");
  const crashes = [child, other].map(({ page }) => page.waitForEvent("crash"));
  for (const tab of [child, other]) tab.devtools.send("Page.crash").catch(() => {});
  await Promise.all(crashes);
  await (await reopen(child)).find("line print 12");
});

const TROUBLES = {
  "no more room": () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...all) {
      if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, all);
    };
  },
  "does not let": () => {
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
};

for (const [words, prepare] of Object.entries(TROUBLES)) {
  test(`a browser that has ${words} is told of, and the project is offered as a file`, async (t) => {
    const child = await visit(t, { prepare });
    await child.startProject("Eva", "print 7");
    await child.reads(words);
    await child.look(words.replaceAll(" ", "-"));
    assert.deepEqual(printed(await child.download(() => child.click("project-save-as-file"))), [
      "7",
    ]);
  });
}

test("what a full browser has refused is kept once it has room", async (t) => {
  const child = await visit(t, { prepare: TROUBLES["no more room"] });
  await child.startProject("Eva", "print 7");
  await child.reads("no more room");
  await child.page.evaluate(() => (window.hasRoom = true));
  await child.find("storage-saved");
  await (await reopen(child)).find("line print 7");
});

test("a crash shows a message, and the work is there even with no storage", async (t) => {
  const child = await visit(t, { prepare: TROUBLES["does not let"] });
  await child.startProject("Eva", "print 7");
  await child.page.keyboard.press("Control+s");
  await child.page.evaluate(() => {
    const paint = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = () => {
      CanvasRenderingContext2D.prototype.putImageData = paint;
      throw new Error("a fault in the middle of a frame");
    };
  });
  await child.page.keyboard.press("Home");
  await child.page.getByText("Baltík has tripped").waitFor();
  await child.look("crash");
  await child.page.getByText("Start again").click();
  await child.click("project Project 1");
  await child.find("line print 7");
});

test("the site works offline after one visit, and an update keeps the work", async (t) => {
  let version = "";
  const own = await serve((name, bytes) => {
    if (name === "offline.js")
      return bytes.toString().replace(/[0-9a-f]{16}(?!\.bin)/, `$&${version}`);
    return name === "index.html"
      ? bytes.toString().replace("<body>", `<body id="v${version}">`)
      : bytes;
  });
  t.after(own.close);
  const child = await visit(t, { url: own.url });
  const isKept = (version) =>
    until(
      () => `version ${version}`,
      () =>
        child.page.evaluate(async (version) => {
          const [page, player] = await Promise.all(
            [".", "player.html"].map((url) => caches.match(url)),
          );
          return player && (await page.text()).includes(`id="v${version}"`);
        }, version),
    );
  await child.startProject("Eva", "print 7");
  await isKept("");
  version = "2";
  await child.page.evaluate(
    async () => void (await (await navigator.serviceWorker.ready).update()),
  );
  await isKept("2");
  own.close();
  await child.page.reload();
  await child.find("line print 7");
  assert.equal(await child.page.evaluate(() => document.body.id), "v2");
  await child.click("workshop-menu");
  assert.deepEqual(printed(await child.download(() => child.click("project-save-as-page"))), ["7"]);
});
