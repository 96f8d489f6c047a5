// The site: loads the studio, and keeps its work.

import { watchBack } from "./back";
import type { Keeping } from "./keeping";
import { Link } from "./link";
import { start, unpack, type Instance, type StudioHost } from "./module";
import { download, drawCurtain, element, failToStart } from "./page";
import { currentSeat } from "./seat";
import { NAME, Storage } from "./storage";
import { Review, teach } from "./teaching";
import { isWorker, serve } from "./thinking";
import { watchUploads } from "./uploads";
import { View } from "./view";
import { hasVoice, readAloud } from "./voice";
import { speak } from "./words";

/** In milliseconds: the player's page is not needed at first, so it waits for the first work or for this. */
const PLAYER_DELAY = 20_000;

async function load(): Promise<WebAssembly.Module> {
  const progress = element("progress", HTMLProgressElement);
  const response = await fetch(progress.dataset.module ?? "");
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
  const counting = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(piece, next) {
      progress.value += piece.length;
      next.enqueue(piece);
    },
  });
  return WebAssembly.compile(await unpack(response.body.pipeThrough(counting)));
}

/** The player's page once it has come, and "" once after each failure. */
function playerSource(): () => string | undefined {
  let [page, isComing]: [string | undefined, boolean] = [undefined, false];
  const fetchPage = async (): Promise<string> => {
    const response = await fetch("player.html");
    return response.ok ? response.text() : "";
  };
  return () => {
    const known = page;
    if (page === "") [page, isComing] = [undefined, false];
    else if (!isComing) {
      isComing = true;
      fetchPage().then(
        (text) => (page = text),
        () => (page = ""),
      );
    }
    return known;
  };
}

/** Reads or writes the whereabouts, which last as long as the tab. A browser may forbid that. */
function whereabouts(now?: string): string {
  try {
    if (now !== undefined) sessionStorage.setItem(NAME, now);
    return sessionStorage.getItem(NAME) ?? "";
  } catch {
    return "";
  }
}

/** Takes the exercise off the address, so that a reload comes back to wherever the pupil is by then. */
function takeLink(): string | null {
  const id = new URLSearchParams(location.hash.slice(1)).get("exercise");
  if (id !== null) history.replaceState(null, "", location.pathname + location.search);
  return id;
}

function keepOffline(): () => void {
  // Plain HTTP has none, and a browser that forbids storage throws at the very question.
  let workers: ServiceWorkerContainer | undefined;
  try {
    workers = navigator.serviceWorker;
  } catch (error) {
    console.warn(error);
  }
  workers?.register("offline.js").catch(console.warn);
  let isAsked = false;
  const complete = (): void => {
    if (isAsked) return;
    isAsked = true;
    workers?.ready.then(({ active }) => active?.postMessage("player"), console.warn);
  };
  setTimeout(complete, PLAYER_DELAY);
  return complete;
}

async function main(): Promise<void> {
  // A class's server says what its page is for, and the static site has no mode.
  const { mode } = document.body.dataset;
  const seat = mode === "pupil" ? currentSeat() : null;
  if (mode === "pupil" && !seat) return location.replace("/");
  // A page that the browser has kept for its Back button may be the last pupil's.
  if (seat) addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const languages = [
    seat?.language ?? document.body.dataset.language ?? [],
    navigator.languages,
  ].flat();
  speak(languages);
  drawCurtain("loading");
  const storage: Keeping = seat ? new Link(seat) : mode === "review" ? new Review() : new Storage();
  const [module] = await Promise.all([load(), storage.load()]);
  const view = new View(() => void open(true).catch(failToStart));
  const completeOffline = mode ? undefined : keepOffline();
  const host: StudioHost = {
    keep: (path, bytes, time) => storage.set(path, { bytes, time }),
    forget: (path) => storage.set(path),
    pick: watchUploads(view),
    has_voice: hasVoice,
    speak: readAloud,
    offer: download,
    player: playerSource(),
    sign_out: () => queueMicrotask(() => void storage.signOut?.()),
    teach: (zip) => void teach(zip),
  };
  let [instance, last]: [Instance | undefined, string] = [undefined, whereabouts()];

  async function open(hasCrashed: boolean): Promise<void> {
    instance = await start(module, { ...view.host(module), ...host });
    const kept = new instance.Files();
    storage.fill(kept);
    view.show(instance, instance.open(kept, languages, mode === "teacher"));
    storage.opened(view);
    if (mode === "review") return;
    const isNew = mode === "teacher" && location.hash === "#new";
    if (isNew) history.replaceState(null, "", location.pathname);
    // What was open might only crash again.
    view.order({ Arrive: { whereabouts: last, to_work: !hasCrashed && !isNew, link: takeLink() } });
    if (isNew) view.order("NewExercise");
  }

  const showBack = watchBack(() => view.order("Back"));
  view.onReport = (report) => {
    storage.hear?.(report);
    const { names } = report;
    if (!names) return;
    showBack(names[2]);
    if (document.title !== names[0]) document.title = names[0];
    if (names[1] === last) return;
    // Plain HTTP and some builds of WebKit have no way to ask.
    if (!last && storage instanceof Storage) navigator.storage?.persist?.().catch(console.warn);
    whereabouts((last = names[1]));
    completeOffline?.();
  };
  const save = (): void => view.order("Save");
  for (const type of ["blur", "pagehide", "visibilitychange"]) addEventListener(type, save);
  addEventListener("beforeunload", (event) => {
    save();
    if (storage.isAtRisk) event.preventDefault();
  });
  addEventListener("hashchange", () => {
    const id = takeLink();
    if (id !== null) view.order({ Exercise: id });
  });
  window.baltik.replay = (files: [string, number[]][], call: object): string | undefined => {
    if (!instance) return undefined;
    const all = new instance.Files();
    for (const [path, bytes] of files) all.add(path, new Uint8Array(bytes), 0);
    return instance.replay(all, JSON.stringify(call));
  };
  await open(false);
}

if (isWorker) serve();
else main().catch(failToStart);
