// An exported page: plays the project that is in it.

import { start, unpack, type PlayerHost } from "./module";
import { download, drawCurtain, element, failToStart } from "./page";
import { isWorker, serve } from "./thinking";
import { View } from "./view";
import { say, speak, type Word } from "./words";

/** `Cargo` in src/project/page.rs. */
interface Cargo {
  title: string;
  language: string;
  zip: string;
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** `in_base85` in packaging/website.py has written the element. */
function unpacked(id: string): Promise<ArrayBuffer> {
  const digits = element(id, HTMLScriptElement).text.replaceAll("~", "<");
  const bytes = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let at = 0, value = 0; at < digits.length; at++) {
    value = (at % 5 === 0 ? 0 : value * 85) + digits.charCodeAt(at) - 33;
    if (at % 5 === 4) bytes.setUint32(((at - 4) / 5) * 4, value);
  }
  return unpack(new Blob([bytes]).stream());
}

function button(id: string, word: Word, act: () => unknown): HTMLButtonElement {
  const button = element(id, HTMLButtonElement);
  button.title = button.ariaLabel = say(word);
  // The keys stay the game's.
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = act;
  return button;
}

/** Pages of one site, and all files on a disk, may share one storage. */
function memory(title: string): PlayerHost {
  const key = `baltik remembers ${location.pathname} ${title}`;
  function tried<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }
  return {
    recall: () => tried(() => localStorage.getItem(key)) ?? undefined,
    remember: (text) => tried(() => (localStorage.setItem(key, text), true)) ?? false,
  };
}

async function main(): Promise<void> {
  speak(navigator.languages);
  const { title, language, zip } = JSON.parse(element("project", HTMLScriptElement).text) as Cargo;
  speak([language]);
  drawCurtain("loading");
  document.title = element("title", HTMLElement).textContent = title;
  button("take", "project", () => download(`${title}.zip`, decode(zip)));
  button("licences", "licences", async () => download("licences.txt", await unpacked("notices")));
  const fill = (): Promise<void> =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  // An iPhone has no full screen but for videos.
  button("full", "full", fill).hidden = !document.fullscreenEnabled;
  const module = await WebAssembly.compile(await unpacked("module"));
  const view = new View(() => void play().catch(failToStart));
  async function play(): Promise<void> {
    const instance = await start(module, { ...view.host(module), ...memory(title) });
    view.show(instance, instance.play(decode(zip), language));
  }
  button("restart", "again", () => view.order("Restart"));
  await play();
}

if (isWorker) serve();
else main().catch(failToStart);
