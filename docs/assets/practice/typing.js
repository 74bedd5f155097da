/** A box to type or paste into, which a vector, a matrix or a basis can swap for a grid. */

import { button, el } from "./dom.js";
import { gridField } from "./grid.js";
import { AS_TYPED, offerKeypad } from "./keypad.js";

const GRIDDED = ["vector", "matrix", "basis"];
const NUMERIC = [...GRIDDED, "number", "values"];

/** @type {Record<string, string>} */
const PATTERNS = {
  vector: "(a, b, …)",
  matrix: "[a, b; c, d]",
  basis: "(a, b, …), (c, d, …)",
  values: "a, b, …",
};

/**
 * Whether Enter means a new row and not "check", as it does inside a bracket or after a bare row of a matrix.
 * @param {string} text
 * @param {string} form
 */
function isUnfinished(text, form) {
  const isOpen = text.split(/[[({]/).length > text.split(/[\])}]/).length;
  const endsInBareRow = form === "matrix" && /\d/.test(text) && !/[;[({]/.test(text);
  return (isOpen || endsInBareRow) && GRIDDED.includes(form) && !text.endsWith("\n");
}

/**
 * Enter submits the form that the field is in.
 * @param {import("./types.js").Form} form
 * @param {Record<string, string>} attributes Of the box.
 * @returns {import("./types.js").Field}
 */
export function typingField(form, attributes) {
  // An <input> would join the lines of a pasted matrix into one row.
  const box = el("textarea", {
    rows: 1,
    inputmode: NUMERIC.includes(form.form) ? "decimal" : "text",
    placeholder: PATTERNS[form.form],
    ...AS_TYPED,
    ...attributes,
  });
  const grid = GRIDDED.includes(form.form) ? gridField(form) : undefined;
  const swap = button("Grid", swapInput, "swap");
  const inputs = el("div", { class: "inputs" }, box, grid && swap);
  const element = el("div", { class: "typing" }, inputs);
  const usesGrid = () => grid?.element.parentElement === inputs;

  /** @param {boolean} wanted */
  function useGrid(wanted) {
    if (!grid || wanted === usesGrid()) return;
    if (wanted) box.replaceWith(grid.element);
    else grid.element.replaceWith(box);
    swap.textContent = wanted ? "Text" : "Grid";
  }

  function swapInput() {
    useGrid(!usesGrid());
    /** @type {HTMLElement} */ (inputs.querySelector("textarea, select, input")).focus();
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function fitLines() {
    box.rows = Math.min(box.value.split("\n").length, 8);
  }

  box.addEventListener("input", fitLines);
  inputs.addEventListener("keydown", (event) => {
    const { key, target, shiftKey, isComposing, defaultPrevented } = event;
    if (key !== "Enter" || shiftKey || isComposing || defaultPrevented) return;
    if (target === box ? isUnfinished(box.value, form.form) : !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    element.closest("form")?.requestSubmit();
  });
  offerKeypad(element);

  return {
    element,
    get: () => grid && usesGrid() ? grid.get() : box.value.trim() && box.value,
    set(typed) {
      useGrid(typeof typed !== "string");
      if (typeof typed === "string") box.value = typed;
      else grid?.set(typed);
      fitLines();
    },
  };
}
