/** What every page does once it has loaded. */

import { typeset } from "./typeset.js";

for (const content of document.querySelectorAll(".md-content")) typeset(content);
