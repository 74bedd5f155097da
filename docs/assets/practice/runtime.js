/** The `workbook` package in a Web Worker: loaded on demand, called in order, and replaced when it hangs or fails. */

/** @typedef {{state: "idle" | "loading" | "ready" | "failed", loaded: number, total: number}} Status */
/** @typedef {{name: string, json: string, resolve(result: any): void, reject(error: Error): void}} Call */
/** @typedef {Record<string, {path: string, size: number}>} Parts */

const SITE = new URL("../../", import.meta.url);
const INTERPRETER = ["loader", "glue", "wasm", "lock", "stdlib"];
const PACKAGES = ["libraries", "workbook"];

// Each is several times what the largest problem, or the start, takes on an old phone.
const CALL_MS = 30_000;
const STALL_MS = 60_000;

const MESSAGES = {
  unreachable: "The checker could not be loaded. Check your connection and try again.",
  outdated: "This site has been updated. Reload the page to go on.",
  unstarted: "The checker could not start. Try again, or use a newer browser.",
  hung: "That took too long, so the checker was restarted. Try again, with simpler numbers if you can.",
  crashed: "The checker ran into a fault and was restarted. Try again.",
};

/** @type {Status} */
let status = { state: "idle", loaded: 0, total: 0 };
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Call[]} When the worker is ready, it is at work on the first. */
const calls = [];
/** @type {Map<string, Blob>} Kept so that a restart needs no connection. */
const downloaded = new Map();
/** @type {Parts | undefined} */
let parts;
/** @type {Worker | undefined} */
let worker;
let attempt = new AbortController();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let deadline;

/** Begins to load the runtime, unless it is loading or loaded. */
export function start() {
  if (status.state === "idle" || status.state === "failed") launch();
}

/**
 * The result of `workbook.browser.call`. It rejects with an error whose message is fit to show.
 * @param {string} name
 * @param {object} [args]
 * @returns {Promise<any>}
 */
export function call(name, args = {}) {
  return new Promise((resolve, reject) => {
    calls.push({ name, json: JSON.stringify(args), resolve, reject });
    if (status.state === "ready" && calls.length === 1) sendNext();
    else start();
  });
}

/**
 * Tells the listener the status now and at each change. Sizes are in bytes.
 * @param {(status: Status) => void} listener
 */
export function onStatus(listener) {
  listeners.add(listener);
  listener(status);
}

/** @param {Partial<Status>} change */
function report(change) {
  status = { ...status, ...change };
  clearTimeout(deadline);
  if (status.state === "loading") {
    const downloading = !parts || status.loaded < status.total;
    deadline = setTimeout(fail, STALL_MS, downloading ? MESSAGES.unreachable : MESSAGES.unstarted);
  }
  // Later, so that a listener which calls back finds the queue in order.
  for (const listener of listeners) Promise.resolve(status).then(listener);
}

async function launch() {
  const { signal } = attempt = new AbortController();
  report({ state: "loading", loaded: [...downloaded.values()].reduce((sum, part) => sum + part.size, 0) });
  try {
    parts ??= /** @type {Parts} */ (await (await get(new URL("runtime.json", import.meta.url), signal)).json());
    report({ total: Object.values(parts).reduce((sum, part) => sum + part.size, 0) });
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => receive(data), { signal });
    worker.addEventListener("error", broke, { signal });
    // In two rounds, so that Python starts while the second is on its way.
    worker.postMessage({ interpreter: await download(parts, INTERPRETER, signal) });
    worker.postMessage({ packages: await download(parts, PACKAGES, signal) });
  } catch (error) {
    if (!signal.aborted) fail(error === MESSAGES.outdated ? error : MESSAGES.unreachable);
  }
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function get(url, signal) {
  const response = await fetch(url, { signal });
  if (!response.ok) throw response.status === 404 ? MESSAGES.outdated : MESSAGES.unreachable;
  return response;
}

/**
 * @param {Parts} parts
 * @param {string[]} names
 * @param {AbortSignal} signal
 */
async function download(parts, names, signal) {
  await Promise.all(
    names.filter((name) => !downloaded.has(name)).map(async (name) => {
      const response = await get(new URL(parts[name].path, SITE), signal);
      const counter = new TransformStream({
        transform(chunk, stream) {
          if (!signal.aborted) report({ loaded: status.loaded + chunk.length });
          stream.enqueue(chunk);
        },
      });
      const part = await new Response(response.body?.pipeThrough(counter)).blob();
      if (part.size !== parts[name].size) throw MESSAGES.unreachable; // Such as a Wi-Fi network's sign-in page.
      downloaded.set(name, part);
    }),
  );
  signal.throwIfAborted();
  return Object.fromEntries(names.map((name) => [name, downloaded.get(name)]));
}

/** @param {string} message */
function receive(message) {
  if (status.state === "loading") report({ state: "ready" });
  else {
    const { resolve, reject } = /** @type {Call} */ (calls.shift());
    const result = JSON.parse(message);
    if (typeof result?.error === "string") reject(new Error(result.error));
    else resolve(result);
  }
  sendNext();
}

function sendNext() {
  clearTimeout(deadline);
  if (!calls.length) return;
  deadline = setTimeout(restart, CALL_MS, MESSAGES.hung);
  worker?.postMessage({ name: calls[0].name, json: calls[0].json });
}

/** @param {Event} event */
function broke(event) {
  if (event instanceof ErrorEvent) console.error(event.message);
  if (status.state === "ready") restart(MESSAGES.crashed);
  else fail(event instanceof ErrorEvent ? MESSAGES.unstarted : MESSAGES.unreachable);
}

function stop() {
  attempt.abort();
  worker?.terminate();
}

/**
 * Gives up the call in hand. Those behind it go to the next worker.
 * @param {string} message
 */
function restart(message) {
  stop();
  calls.shift()?.reject(new Error(message));
  launch();
}

/** @param {string} message */
function fail(message) {
  stop();
  report({ state: "failed" });
  for (const { reject } of calls.splice(0)) reject(new Error(message));
}
