/** What every page does once it has loaded. */

import { reachWhenScrolling } from "./scrolling.js";
import { typeset } from "./typeset.js";

document.querySelectorAll(".md-content").forEach(typeset);
document.querySelectorAll(".md-typeset__scrollwrap, pre > code, .jp-OutputArea-output").forEach(reachWhenScrolling);

// The theme leaves its search dialog without a name.
document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
