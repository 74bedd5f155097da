/** Brings to life the problems that the build drew for a page. */

import { dataOf, fill, randomId } from "./dom.js";
import { startAfresh } from "./drafts.js";
import { exercise, turnTo } from "./exercise.js";
import { call } from "./runtime.js";

/** @typedef {import("./types.js").View} View */

/**
 * @param {HTMLElement} root
 * @returns {View} The problem that the build drew.
 */
function mount(root) {
  /** @type {{view: View, another: boolean}} */
  const { view, another } = dataOf(root);

  /** @param {View} old */
  async function replace({ kind, givens, level }) {
    const next = await call("another", { kind, level, seed: randomId(), old: { kind, givens } });
    startAfresh(next);
    // A reload or the Back button comes back to this problem, without waiting for the runtime.
    history.replaceState({ ...history.state, [view.link]: next }, "");
    turnTo(show(next));
  }

  /** @param {View} shown */
  const show = (shown) => fill(root, exercise(shown, { onward: another ? [["Another like this", replace]] : [] }));

  show(history.state?.[view.link] ?? view);
  return view;
}

export const embedded = [...document.querySelectorAll(".live")].map((root) => mount(/** @type {HTMLElement} */ (root)));
