/** A worked solution that folds out. It is not fetched, or put on the page, until it is opened. */

import { el, typesetInto } from "./dom.js";
import { waitIn } from "./notices.js";
import { call } from "./runtime.js";

/**
 * @param {import("./types.js").View} view
 * @param {() => void} onSeen
 */
export function solutionFold({ kind, givens, steps }, onSeen) {
  const [status, list] = [el("div", { role: "status" }), el("ol")];
  const fold = el("details", { class: "solution" }, el("summary", {}, "Solution"), status, list);

  async function show() {
    /** @type {string[]} */
    const lines = steps ?? (await call("solution", { kind, givens })).steps;
    typesetInto(list, lines.map((line) => `<li>${line}</li>`).join(""));
    onSeen();
  }

  fold.addEventListener("toggle", () => fold.open && !list.firstChild && waitIn(status, "Working it out…", show));
  return fold;
}
