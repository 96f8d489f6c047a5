// The service worker, which keeps the site for a visit with no network.
// A new version is fetched in the background and opens the next time. The pupil's work is elsewhere.

/** The build fills these in. */
declare const VERSION: string;
declare const MODULE: string;

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const HOME = new URL(".", location.href).href;
const CACHE = `${HOME} ${VERSION}`;
const PLAYER = `${HOME}player.html`;

/** The browser's own cache may have a page of the version before. */
async function keep(...urls: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
}

async function kept(url: string): Promise<Response | undefined> {
  return (await caches.open(CACHE)).match(url);
}

async function install(): Promise<void> {
  const hadPlayer = (await caches.match(PLAYER)) !== undefined;
  await keep(HOME, HOME + MODULE, ...(hadPlayer ? [PLAYER] : []));
  await worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  const earlier = (await caches.keys()).filter(
    (name) => name.startsWith(`${HOME} `) && name !== CACHE,
  );
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) =>
  event.waitUntil(kept(PLAYER).then((page) => (page ? undefined : keep(PLAYER)))),
);
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if ([HOME, HOME + MODULE, PLAYER].includes(url)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(event.request)));
  }
});

export {};
