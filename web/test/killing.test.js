// A server that is killed in the middle of saves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { School } from "./school.js";

test("no confirmed save is lost when the server is killed at random", async (t) => {
  const school = await new School().start();
  t.after(() => school.kill());
  const { pupils } = await school.open("5.A", 12);
  const confirmed = pupils.map(() => new Map());
  let seed = 15;
  for (let round = 0; round < 20; round++) {
    seed = (seed * 48271) % 2147483647;
    let [left, killed] = [1 + (seed % 60), undefined];
    const work = async (pupil, at) => {
      // Each pupil stays under the server's rate.
      for (let saves = 0; saves < 40; saves++) {
        const [path, text] = [`Baltik/${round}/${saves}.bal`, `print ${seed}\n`.repeat(saves * 99)];
        await pupil.sync({ [path]: text });
        confirmed[at].set(path, text);
        if (--left === 0) killed = school.kill();
      }
    };
    const ends = await Promise.allSettled(pupils.map(work));
    assert.ok(
      ends.every(({ reason }) => reason instanceof TypeError),
      "only the connection fails",
    );
    await killed;
    await school.start();
  }
  for (const [at, pupil] of pupils.entries()) {
    pupil.since = 0;
    const kept = new Map((await pupil.sync()).files.map(({ path, bytes }) => [path, atob(bytes)]));
    for (const [path, text] of confirmed[at]) assert.ok(kept.get(path) === text, path);
  }
  assert.ok(confirmed.reduce((sum, { size }) => sum + size, 0) > 400);
});
