/**
 * Answers from a cache when there is no connection. It lies at the site's root because it serves only what is below it.
 *
 * A page comes from the network whenever it can, and names its assets by their contents, so no two deployments mix.
 */

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LongEvent */
/** @typedef {LongEvent & {request: Request, respondWith(response: Promise<Response>): void}} FetchEvent */

const worker = /** @type {any} */ (globalThis); // The page's types and a service worker's cannot be checked together.

// This deployment's folders, and the parts of its runtime.
const CURRENT = ["filled in by the build"];
const SITE = new URL("./", location.href).href;
// Caches belong to the whole host, which other courses may share. offline.js writes the saved one.
const VISITED = `${SITE} visited`;
const SAVED = `${SITE} saved `;
const NAMED_BY_CONTENTS = /^(assets-[0-9a-f]{12}|runtime\/\w+-[0-9a-f]{12})/;
const PATIENCE_MS = 4000;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (/** @type {LongEvent} */ event) => {
  event.waitUntil(worker.clients.claim().then(forgetUnused));
});

worker.addEventListener("fetch", (/** @type {FetchEvent} */ event) => {
  const path = pathOf(event.request.url);
  if (path === undefined || event.request.method !== "GET" || event.request.cache === "no-store") return;
  event.respondWith(NAMED_BY_CONTENTS.test(path) ? cacheFirst(event, path) : networkFirst(event, path));
});

// A first page loads before this worker runs, and afterwards says what it loaded.
worker.addEventListener("message", (/** @type {LongEvent & {data: string[]}} */ event) => {
  event.waitUntil(Promise.allSettled(event.data.map(async (url) => {
    const path = pathOf(url);
    if (path === undefined || await caches.match(SITE + path, { cacheName: VISITED })) return;
    await keep(path, await fetch(SITE + path));
  })));
});

/**
 * The path under which an address is cached, if it is this site's. Another site may lie in a folder beside ours.
 * @param {string} url
 */
function pathOf(url) {
  if (!url.startsWith(SITE)) return undefined;
  const path = url.slice(SITE.length).replace(/[?#].*/, "").replace(/(^|\/)index\.html$/, "$1");
  return path === "" || CURRENT.includes(path.split("/")[0]) || NAMED_BY_CONTENTS.test(path) ? path : undefined;
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  // A paper kept from one deployment could meet the solutions of another.
  if (response.status !== 200 || response.redirected || path.endsWith(".pdf")) return;
  await (await caches.open(VISITED)).put(SITE + path, response);
}

/**
 * A saved copy comes first, because it has everything that its pages need. It is whole once it holds its list.
 * @param {string} path
 */
async function kept(path) {
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(SAVED)).reverse()) {
    const response = await caches.match(SITE + path, { cacheName, ignoreVary: true });
    if (response && await caches.match(`${SITE}offline.json`, { cacheName, ignoreVary: true })) return response;
  }
  return await caches.match(SITE + path, { cacheName: VISITED, ignoreVary: true });
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @param {Request} request
 */
async function fetchAndKeep(event, path, request) {
  const response = await fetch(request);
  event.waitUntil(keep(path, response.clone()).catch(console.warn)); // A full disk must not break the page.
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function cacheFirst(event, path) {
  return await kept(path).catch(console.warn) ?? fetchAndKeep(event, path, event.request);
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function networkFirst(event, path) {
  const fresh = fetchAndKeep(event, path, new Request(event.request, { cache: "no-cache" }));
  event.waitUntil(fresh.catch(() => {}));
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooSlow]).catch(() => {});
  if (response instanceof Response && response.status < 500) return response;
  return await kept(path).catch(console.warn) ?? fresh.catch(() => notSaved(event.request));
}

/** @param {Request} request */
function notSaved(request) {
  if (request.mode !== "navigate") return Response.error();
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Offline</title>
    <meta name="color-scheme" content="light dark">
    <body style="font: 1.1rem/1.5 system-ui; max-width: 30rem; margin: 3rem auto; padding: 1rem">
    <h1>You are offline</h1><p>This page is not on your device yet. Pages that you have visited still work.</p>
    <p>When you are back online, <b>Save for offline</b> on the practice page fetches the whole site.</p>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Drops the assets and runtimes of earlier deployments, once no visited page names them. */
async function forgetUnused() {
  const cache = await caches.open(VISITED);
  const paths = (await cache.keys()).map(({ url }) => url.slice(SITE.length));
  const used = new Set(CURRENT);
  /** @param {string} path */
  const isUsed = (path) => used.has(path.match(NAMED_BY_CONTENTS)?.[0] ?? "");
  /** @param {string} path */
  const readNames = async (path) => {
    const text = await (await cache.match(SITE + path, { ignoreVary: true }))?.text();
    for (const [name] of text?.matchAll(new RegExp(NAMED_BY_CONTENTS.source.slice(1), "g")) ?? []) used.add(name);
  };
  await Promise.all(paths.filter((path) => path === "" || path.endsWith("/")).map(readNames));
  await Promise.all(paths.filter((path) => path.endsWith("/runtime.json") && isUsed(path)).map(readNames));
  const unused = paths.filter((path) => NAMED_BY_CONTENTS.test(path) && !isUsed(path));
  await Promise.all(unused.map((path) => cache.delete(SITE + path, { ignoreVary: true })));
}
