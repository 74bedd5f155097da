/** How a topic stands and what to do about it, for an exam's result, the progress page and the diagnostic. */

import { el } from "./dom.js";

/**
 * @param {object} row
 * @param {string} row.title
 * @param {string} row.standing
 * @param {number} [row.share] From 0 to 1.
 * @param {string[]} [row.notes]
 * @param {import("./dom.js").Child[]} row.links
 */
export function topicRow({ title, standing, share, notes = [], links }) {
  return el(
    "li",
    { class: "no-math" },
    el("div", { class: "heading" }, el("strong", {}, title), el("span", {}, standing)),
    share !== undefined && el("progress", { value: share, "aria-label": title }),
    ...notes.map((note) => el("div", { class: "note" }, note)),
    el("div", { class: "links" }, ...links),
  );
}
