/** What every page does once it has loaded. */

import { reachWhenScrolling } from "./scrolling.js";
import { typeset } from "./typeset.js";

// Solutions hold most of a catalogue page's formulas, and most of them are never opened.
for (const solution of document.querySelectorAll(".md-content__inner > .worked > details.solution")) {
  solution.classList.add("no-math");
  solution.addEventListener("toggle", () => {
    solution.classList.remove("no-math");
    typeset(solution);
  }, { once: true });
}
document.querySelectorAll(".md-content").forEach(typeset);
document.querySelectorAll(".md-typeset__scrollwrap, pre > code, .jp-OutputArea-output").forEach(reachWhenScrolling);

// The theme leaves its search dialog without a name.
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
