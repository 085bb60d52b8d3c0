// Keeps the site for use offline. It also adds the headers for cross-origin isolation, which a static
// host cannot send, and without which the judge could not wait for a program.

/* global FILES */
// @ts-expect-error The build puts this constant in front.
const files = /** @type {{version: string, first: string[], all: string[]}} */ (FILES);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the site may share this origin.
const FAMILY = `floodline ${worker.registration.scope} `;
const CACHE = FAMILY + files.version;

/**
 * From the cache, or else from the host. A cache that is full or blocked costs only the use offline.
 * @param {string} url
 * @returns {Promise<[Response, Promise<unknown>?]>} With the promise of keeping it.
 */
async function get(url) {
  const cache = await caches.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url).catch(() => undefined);
  if (kept) return [kept];
  // Only the page itself has no hash in its name.
  const response = await fetch(url, { cache: url === "./" ? "no-cache" : "default" });
  return [response, response.ok && cache ? cache.put(url, response.clone()) : Promise.reject(new Error(url))];
}

/** @param {string[]} urls Gives whether all are kept. */
async function keep(urls) {
  const outcomes = await Promise.allSettled(urls.map(async (url) => (await get(url))[1]));
  return outcomes.every(({ status }) => status === "fulfilled");
}

async function forgetOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(keep(files.first).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOlder().catch(() => {})));
worker.addEventListener("message", (event) =>
  event.waitUntil(keep(files.all).then((isWhole) => event.source?.postMessage(isWhole))),
);

worker.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(worker.registration.scope, "").replace(/[?#].*/, "");
  const url = path === "" || path === "index.html" ? "./" : path;
  if (event.request.method !== "GET" || !files.all.includes(url)) return;
  const isolated = async () => {
    const [response, keeping] = await get(url);
    event.waitUntil(Promise.resolve(keeping).catch(() => {}));
    const headers = new Headers(response.headers);
    headers.set("Cross-Origin-Opener-Policy", "same-origin");
    headers.set("Cross-Origin-Embedder-Policy", "require-corp");
    return new Response(response.body, { status: response.status, headers });
  };
  event.respondWith(isolated());
});
