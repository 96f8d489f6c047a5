// Measures a class's server against its targets, on Linux. docs/class.md has the method.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { baltik, scratch, write } from "./browser.js";
import { School, TO_BRIDGE, TO_DOOR } from "./school.js";

/** In milliseconds. The last is how often a board asks. */
const [SAVE, CHECK, LENGTH, REFRESH] = [2000, 20_000, 60_000, 400];
const PUPILS = 35;

function zipped(source) {
  write("program.bal", source);
  execFileSync("python3", ["-m", "zipfile", "-c", "work.zip", "program.bal"], { cwd: scratch });
  return readFileSync(join(scratch, "work.zip"));
}

/** Each is a check's zip, and what the tile shows after it. */
const [HALF, SOLVED] = [
  [zipped(TO_BRIDGE.join("\n")), "1/3"],
  [zipped([...TO_BRIDGE, ...TO_DOOR].join("\n")), "3/3"],
];
const ENDLESS = ["left", "x = 1", 'list = []\nrepeat forever\nappend list, "more"\nend'].map(
  (body) => [zipped(`repeat forever\n${body}\nend`)],
);
baltik(
  "run",
  write("fence.bal", "repeat 9\nconjure 2\nstep\nend"),
  "--headless",
  "--screenshot",
  "stage.png",
);
const picture = readFileSync(join(scratch, "stage.png")).toString("base64");

/** One class's lesson. Adds to `delays` how long each change took to show on its board. */
async function lesson(school, { board, pupils }, delays) {
  const [end, awaited] = [performance.now() + LENGTH, new Set()];
  const tiles = new Map();
  const stamp = (id) => tiles.get(id)?.match(/stage\?\d+/)?.[0];
  const work = async (pupil, at) => {
    await sleep(Math.random() * SAVE);
    for (let saves = at; performance.now() < end; saves++) {
      const [since, before] = [performance.now(), stamp(pupil.id)];
      const text = `// ${saves}\n${"step\nleft\n".repeat(100)}`;
      const files = { "Baltik/home/program.bal": text, [`Baltik/home/.versions/${saves}`]: text };
      awaited.add({ kind: "a save", since, shows: () => stamp(pupil.id) !== before });
      if (saves % (CHECK / SAVE) === 0) {
        const [zip, points] = ENDLESS[at] ?? (tiles.get(pupil.id)?.includes("1/3") ? SOLVED : HALF);
        files["outbox/Check/way-home/work.zip"] = zip;
        if (points)
          awaited.add({
            kind: "a check",
            since,
            shows: () => tiles.get(pupil.id)?.includes(points),
          });
      }
      await pupil.sync(files, { title: "", project: "home", exercise: "way-home", picture });
      await sleep(Math.max(0, since + SAVE - performance.now()));
    }
  };
  const watch = async () => {
    while (performance.now() < end || (awaited.size > 0 && performance.now() < end + CHECK)) {
      await sleep(REFRESH);
      const [page, stages] = [await school.asTeacher(`${board}/tiles`), []];
      for (const [tile, id] of page.matchAll(/<article id="tile(\d+)".*?<\/article>/gs)) {
        const before = stamp(id);
        tiles.set(id, tile);
        if (stamp(id) !== before) stages.push(school.asTeacher(`/teacher/pupil/${id}/stage`));
      }
      await Promise.all(stages);
      for (const change of [...awaited].filter(({ shows }) => shows())) {
        awaited.delete(change);
        delays[change.kind].push(performance.now() - change.since);
      }
    }
    for (const { kind } of awaited) delays[kind].push(Infinity);
  };
  await Promise.all([watch(), ...pupils.map(work)]);
}

for (const count of [1, 10]) {
  const [school, classes, delays] = [
    await new School().start(),
    [],
    { "a save": [], "a check": [] },
  ];
  try {
    for (let at = 0; at < count; at++) classes.push(await school.open(`${at}`, PUPILS));
    await Promise.all(classes.map((own) => lesson(school, own, delays)));
    const read = (file) => readFileSync(`/proc/${school.process.pid}/${file}`, "utf8");
    const [user, system] = read("stat").split(" ").slice(13, 15).map(Number);
    const megabytes = Number(read("status").match(/VmHWM:\s*(\d+)/)[1]) / 1000;
    console.log(
      `${count} × ${PUPILS} pupils: ${(megabytes / 500).toFixed(2)} of 500 MB, ${(((user + system) * 10) / LENGTH / 2).toFixed(2)} of 2 cores`,
    );
    for (const [kind, all] of Object.entries(delays)) {
      all.sort((one, other) => one - other);
      const [half, most, worst] = [0.5, 0.99, 1].map((place) =>
        (all[Math.floor((all.length - 1) * place)] / 1000).toFixed(2),
      );
      console.log(
        `  ${kind} shows in ${half} of 1 s; 99% of ${all.length} in ${most}, and all in ${worst}`,
      );
    }
  } finally {
    await school.kill();
  }
}
