/** "Save for offline": copies one whole deployment into a cache, which the service worker reads. */

import { el, fill } from "./dom.js";

/** @typedef {{version: string, assets: string, sizes: Record<string, number>}} Listing */

const SITE = new URL("../../", import.meta.url).href;
const LISTING = `${SITE}offline.json`;
const SAVED = `${SITE} saved `;
const AT_ONCE = 6;
const INTERRUPTED = "The site could not be saved. Check your connection and try again.";
/** @type {Record<string, string>} By the name of the browser's error. */
const REFUSALS = {
  QuotaExceededError: "The site could not be saved, because this device has no room for it.",
  SecurityError: "The site could not be saved, because this browser's storage is blocked.",
};

/**
 * Fills an element with the button and its status.
 * @param {HTMLElement} element
 */
export async function mountOffline(element) {
  const button = el("button", { type: "button", class: "md-button" }, "Save for offline");
  const progress = el("progress", { hidden: true, "aria-label": "Saving" });
  const note = el("span", { role: "status" });
  element.classList.add("offline");
  fill(element, note);
  if (!navigator.serviceWorker || !document.querySelector('script[src$="/visited.js"]')) {
    note.textContent = "Saving for offline use needs the published site, over HTTPS, outside a private window.";
    return;
  }
  element.prepend(button, progress);

  async function describe() {
    const [saved, latest] = await Promise.all([savedVersion(), latestListing().catch(() => {})]);
    const current = saved !== undefined && saved === (latest?.version ?? saved);
    button.hidden = current;
    button.textContent = saved ? "Update the saved copy" : "Save for offline";
    if (current) note.textContent = "Saved. The whole site works without a connection.";
    else if (saved) note.textContent = "The site has changed since you saved it.";
    else note.textContent = latest ? `Keeps the whole site on this device (${Math.ceil(size(latest) / 1e6)} MB).` : "";
  }

  button.addEventListener("click", async () => {
    if (!progress.hidden) return;
    Object.assign(progress, { hidden: false, value: 0 });
    note.textContent = "Saving. Keep this page open.";
    try {
      // Two tabs would each delete the other's unfinished copy.
      await navigator.locks.request(SAVED, () => save((share) => progress.value = share));
      await describe();
    } catch (error) {
      note.textContent = REFUSALS[/** @type {Error} */ (error).name] ?? INTERRUPTED;
    }
    progress.hidden = true;
  });
  await describe().catch(console.warn);
}

/** @param {Listing} listing */
function size({ sizes }) {
  return Object.values(sizes).reduce((sum, bytes) => sum + bytes, 0);
}

/** @param {string} url */
async function fresh(url) {
  const response = await fetch(url, { cache: "no-store" }); // The service worker lets these pass.
  if (!response.ok || response.redirected) throw new Error(`${url} could not be fetched.`);
  return response;
}

/** @returns {Promise<Listing>} */
async function latestListing() {
  return await (await fresh(LISTING)).json();
}

async function savedCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(SAVED));
}

async function savedVersion() {
  for (const cacheName of (await savedCaches()).reverse()) {
    if (await caches.match(LISTING, { cacheName })) return cacheName.slice(SAVED.length);
  }
}

/**
 * An earlier copy stays in use until the new one is whole.
 * @param {(share: number) => void} onProgress
 */
async function save(onProgress) {
  const listing = await latestListing();
  const name = SAVED + listing.version;
  const cache = await caches.open(name);
  const waiting = Object.keys(listing.sizes);
  let done = 0;

  async function fetchInTurn() {
    for (let path; (path = waiting.pop()) !== undefined;) {
      await cache.put(SITE + path, await fileOf(listing, path));
      onProgress((done += listing.sizes[path]) / size(listing));
    }
  }

  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchInTurn));
  for (const result of results) if (result.status === "rejected") throw result.reason;
  if ((await latestListing()).version !== listing.version) throw new Error("The site changed meanwhile.");
  await cache.put(LISTING, Response.json(listing));
  await Promise.all((await savedCaches()).filter((other) => other !== name).map((other) => caches.delete(other)));
}

/**
 * @param {Listing} listing
 * @param {string} path
 */
async function fileOf({ assets }, path) {
  if (path.startsWith(assets) || path.startsWith("runtime/")) {
    return await caches.match(SITE + path, { ignoreVary: true }) ?? fresh(SITE + path); // Named by their contents.
  }
  const response = await fresh(SITE + path);
  const isPage = path === "" || path.endsWith("/");
  if (isPage && !(await response.clone().text()).includes(assets)) throw new Error(`${path} is of another deployment.`);
  return response;
}
