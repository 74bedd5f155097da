/** Typesetting with the self-hosted KaTeX, which every page loads before any module runs. */

import { reachWhenScrolling } from "./scrolling.js";

const katex = /** @type {{renderMathInElement(element: Element, options: object): void}} */ (
  /** @type {unknown} */ (globalThis)
);

const DELIMITERS = [
  { left: "\\[", right: "\\]", display: true },
  { left: "\\(", right: "\\)", display: false },
];

/**
 * Replaces the TeX between \( \) and \[ \] inside an element by typeset mathematics. Calling it again is harmless.
 * @param {Element} element
 */
export function typeset(element) {
  katex.renderMathInElement(element, {
    delimiters: DELIMITERS,
    ignoredClasses: ["katex", "no-math", "mathjax_ignore"],
    macros: {
      // Fractions in neighbouring rows of a matrix touch at the default spacing.
      "\\arraystretch": "1.25",
      // Formulas set side by side may stack on a phone.
      "\\qquad": "\\hskip2em\\allowbreak",
    },
  });
  element.querySelectorAll(".katex-html").forEach(keepSumsTogether);
  element.querySelectorAll(".katex").forEach(keepPunctuation);
  element.querySelectorAll(".katex-display, .wb-display, .wb-table").forEach(reachWhenScrolling);
}

/**
 * Makes a long formula wrap at an equals sign where it can. KaTeX cuts it into pieces after each plus and minus too.
 * @param {Element} formula
 */
function keepSumsTogether(formula) {
  let sum = null;
  for (const piece of [...formula.children]) {
    const continues = piece.querySelector(":scope > .mbin");
    if (continues && !sum) {
      sum = formula.insertBefore(document.createElement("span"), piece);
      sum.className = "sum";
    }
    sum?.append(piece);
    if (!continues) sum = null;
  }
}

/**
 * Stops a line from starting with the comma or full stop that follows a formula.
 * @param {Element} formula
 */
function keepPunctuation(formula) {
  const wrapper = formula.closest(".arithmatex") ?? formula.parentElement;
  const after = wrapper?.nextSibling;
  if (!wrapper || !(after instanceof Text)) return;
  const [punctuation] = after.data.match(/^[.,:;?!)”]+/) ?? [];
  if (!punctuation) return;
  after.deleteData(0, punctuation.length);
  wrapper.append(punctuation);
  wrapper.classList.add("punctuated");
}
