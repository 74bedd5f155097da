/** Typesetting with the self-hosted KaTeX, which every page loads before any module runs. */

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
    ignoredClasses: ["katex", "no-math"],
    // Fractions in neighbouring rows of a matrix touch at the default spacing.
    macros: { "\\arraystretch": "1.25" },
  });
}
