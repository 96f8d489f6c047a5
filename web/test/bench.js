// Measures the site against its targets, in Chromium. docs/browser.md has the method.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { baltik, Child, launch, PROJECT, scratch, serve, TABLET, write } from "./browser.js";

const FRAME = 1000 / 60;
const SMALL = "repeat 5\nconjure 2\nstep\nend";
/** Every pixel of the stage changes in every frame. */
const WHOLE = `repeat forever
filled_rectangle 0, 0, 585, 290, rgb(random(0, 255), 90, 90)
wait 1 ms
end`;

const share = (part, whole) => (part / whole).toFixed(2);
const sorted = (numbers) => numbers.toSorted((one, other) => one - other);

/** Runs in the page: times each of its frames, and counts what it puts on the canvas. */
function watch() {
  const [request, put] = [requestAnimationFrame, CanvasRenderingContext2D.prototype.putImageData];
  Object.assign(window, { times: [], puts: 0 });
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const [began, before] = [performance.now(), window.puts];
      frame(time);
      if (window.puts > before) window.times.push(performance.now() - began);
    });
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    window.puts++;
    put.apply(this, all);
  };
}

async function during(child, act) {
  await child.page.evaluate(() => Object.assign(window, { times: [], puts: 0 }) && null);
  await act();
  return child.page.evaluate(() => ({ times: window.times, puts: window.puts }));
}

async function frames(name, child, act = () => sleep(5000)) {
  const times = sorted((await during(child, act)).times);
  const [median, slow] = [0.5, 0.95].map((place) =>
    share(times[Math.floor(times.length * place)], FRAME),
  );
  console.log(
    `  ${name.padEnd(28)} ${median} of a frame; 95% of ${times.length} are under ${slow}`,
  );
}

async function quickest(run) {
  const times = [];
  for (let tries = 0; tries < 5; tries++) {
    const began = performance.now();
    await run();
    times.push(performance.now() - began);
  }
  return Math.min(...times);
}

const [browser, site] = await Promise.all([launch(), serve()]);
const context = await browser.newContext({ ...TABLET, locale: "en" });
await context.addInitScript(watch);
const child = await Child.at(context, site.url, true);
await child.page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
console.log(`The first load: ${site.sent} bytes, ${share(site.sent, 2.9e6)} of 2.9 MB`);
baltik("export", write("small.bal", SMALL), "-o", "small.html");
const { size } = statSync(join(scratch, "small.html"));
console.log(`An exported page: ${size} bytes, ${share(size, 1.8e6)} of 1.8 MB`);

await sleep(5000);
console.log(`An idle page draws ${(await during(child, () => sleep(3000))).puts} times in 3 s`);

console.log("Scripts, as multiples of the native binary's time");
const [start, web] = [
  await quickest(() => baltik("run", write("none.bal", ""), "--headless", "--state")),
  await Child.at(context, site.url),
];
for (const name of ["fib.bal", "loop.bal", "sieve.bal"]) {
  // Printing the sieve's list would be no part of its work.
  const file = write(name, `${readFileSync(join(PROJECT, "benches/peers", name))}is_prime = []`);
  const native = (await quickest(() => baltik("run", file, "--headless", "--state"))) - start;
  const here = await quickest(() =>
    web.page.evaluate(
      (all) => window.baltik.replay(...all),
      [[[name, [...readFileSync(file)]]], { target: name }],
    ),
  );
  console.log(`  ${name.padEnd(28)} ${share(here, native)}`);
}
await web.page.close();

console.log("A frame at 2160 x 1620");
await child.drop(["long.bal", readFileSync(join(PROJECT, "benches/long.bal"), "utf8").repeat(10)]);
await child.signIn("Eva");
const [from, to] = [await child.find("entry step"), await child.find("icons-sheet")];
await frames("dragging an icon", child, async () => {
  await child.fingers("touchStart", from);
  for (let at = 0; at < 200; at++) {
    await child.fingers("touchMove", {
      x: to.x + 120 * Math.cos(at / 9),
      y: to.y + 100 * Math.sin(at / 9),
    });
  }
  await child.fingers("touchEnd");
});
await child.click("ui-back", "launcher-games");
await child.pick("barrels");
await child.find("debug-stage");
await child.page.keyboard.press("ArrowRight");
await frames("the game of barrels", child);
await child.drop(["whole.bal", WHOLE]);
await child.reads("whole");
await child.click("workshop-run", "workshop-large-stage");
await frames("a large stage, all new", child);
site.close();
await browser.close();
