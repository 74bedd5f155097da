/** A box for each entry of a vector, a matrix or a basis. Any size that the question leaves open is the student's. */

import { el, fill } from "./dom.js";
import { AS_TYPED } from "./keypad.js";

const MOST = 12;

/**
 * @param {import("./types.js").Form} form
 * @returns {import("./types.js").Field}
 */
export function gridField({ form, rows, cols }) {
  const isBasis = form === "basis";
  const fixedCols = form === "vector" ? 1 : cols;
  const height = sizeChooser(rows ?? 2);
  const width = sizeChooser(fixedCols ?? (isBasis ? 1 : 2));
  const cells = el("div", { class: "cells" });
  const sizes = el(
    "div",
    { class: "sizes" },
    !rows && el("label", {}, form === "matrix" ? "Rows " : "Entries ", height),
    !fixedCols && el("label", {}, isBasis ? "Vectors " : "Columns ", width),
  );

  /** @type {Map<string, HTMLInputElement>} Cells outlive a change of size, so that a slip of the finger loses nothing. */
  const made = new Map();

  /**
   * @param {number} i
   * @param {number} j
   */
  function cell(i, j) {
    const name = isBasis ? `Vector ${j}, entry ${i}` : form === "vector" ? `Entry ${i}` : `Row ${i}, column ${j}`;
    const attributes = { type: "text", inputmode: "decimal", "aria-label": name, ...AS_TYPED };
    const input = made.get(name) ?? el("input", attributes);
    made.set(name, input);
    return input;
  }

  const table = () => upTo(+height.value).map((i) => upTo(+width.value).map((j) => cell(i, j)));

  function layOut() {
    cells.style.setProperty("--columns", width.value);
    fill(cells, ...table().flat());
  }

  cells.addEventListener("keydown", (event) => {
    const next = /** @type {HTMLElement} */ (event.target).nextElementSibling;
    if (event.key !== "Enter" || !(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  });
  sizes.addEventListener("input", layOut);
  layOut();

  return {
    element: el("div", { class: "entries" }, sizes, cells),
    get() {
      const typed = table().map((row) => row.map((input) => input.value));
      return typed.flat().some((text) => text.trim()) ? typed : "";
    },
    set(typed) {
      if (typeof typed === "string") return;
      [height.value, width.value] = [String(typed.length), String(typed[0].length)];
      typed.forEach((row, i) => row.forEach((text, j) => cell(i + 1, j + 1).value = text));
      layOut();
    },
  };
}

/** @param {number} count */
function upTo(count) {
  return Array.from({ length: count }, (_, i) => i + 1);
}

/** @param {number} size */
function sizeChooser(size) {
  return el("select", {}, ...upTo(Math.max(MOST, size)).map((n) => el("option", { selected: n === size }, `${n}`)));
}
