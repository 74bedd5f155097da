/** Telling a student that they are waiting, that something failed, or that nothing is being saved. */

import { button, el, fill } from "./dom.js";
import { onStatus } from "./runtime.js";
import { storageEvents } from "./storage.js";

const loading = el("div", { class: "loading", hidden: true });

onStatus(({ state, loaded, total }) => {
  const share = total ? loaded / total : 0;
  const words = share < 1 ? `Loading the checker, ${Math.floor(100 * share)}%` : "Starting the checker…";
  fill(loading, el("progress", { value: share, "aria-label": "Loading the checker" }), words);
  loading.hidden = state !== "loading";
});
// It floats, so that its coming and going moves nothing under a finger.
document.body.append(loading);

const notSaving = el("p", { class: "notice", role: "alert" });
notSaving.textContent = "This browser's storage is blocked or full, so your progress is not being saved. " +
  "Practice still works.";

/** @type {HTMLElement | undefined} */
let warningPlace;

/**
 * Says where the warning is to go if a write fails.
 * @param {HTMLElement} place
 */
export function warnOfStorageIn(place) {
  warningPlace = place;
}

storageEvents.addEventListener("refused", () => notSaving.isConnected || warningPlace?.append(notSaving));

/**
 * Does work that needs the runtime. `place` shows `words` meanwhile, and then any failure, with a way to try again.
 * @param {HTMLElement} place A live region.
 * @param {string} words
 * @param {() => Promise<unknown>} work
 * @param {{retry?: boolean}} options Trying again is no use where the input is the likely fault.
 */
export async function waitIn(place, words, work, { retry = true } = {}) {
  const waiting = el("p", { class: "waiting" }, words);
  fill(place, waiting);
  try {
    await work();
    waiting.remove();
  } catch (error) {
    const again = retry && button("Try again", () => waitIn(place, words, work), "plain");
    fill(place, el("p", { class: "notice no-math" }, /** @type {Error} */ (error).message, " ", again));
  }
}
