// The build fills these in: every file of the site, and a digest of them all.
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

// TypeScript cannot mix its service worker types with those of the DOM.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, hear: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const scope = new URL(".", location.href).href;
const cachePrefix = `mazelab ${scope} `;
const patienceMs = 4000;

async function install(): Promise<void> {
  const cache = await caches.open(cachePrefix + SITE_VERSION);
  await cache.addAll(
    SITE_FILES.map((file) => new Request(scope + file, { cache: isHashed(file) ? "default" : "no-cache" })),
  );
  await worker.skipWaiting();
}

/** The version before stays, as a page that is still open may yet ask for one of its parts. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) && name !== cachePrefix + SITE_VERSION,
  );
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

function isHashed(file: string): boolean {
  return file.startsWith("assets/");
}

/** Hosts redirect `index.html` to `./`, and some `page.html` to `page`, so a file has several addresses. */
function fileAt(path: string): string | undefined {
  if (isHashed(path)) return path;
  return [path, `${path}index.html`, `${path}.html`].find((file) => SITE_FILES.includes(file));
}

async function answer(request: Request, file: string): Promise<Response> {
  if (isHashed(file)) return (await caches.match(scope + file, { ignoreVary: true })) ?? fetch(request);
  const cached = await caches.match(scope + file, {
    cacheName: cachePrefix + SITE_VERSION,
    ignoreVary: true,
  });
  if (!cached) return fetch(request);
  // A response that came through a redirect may not answer a navigation, but a copy of it may.
  const kept = new Response(cached.body, cached);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = fileAt(url.slice(scope.length).replace(/[?#].*/, ""));
  if (file) event.respondWith(answer(event.request, file));
});
