/** Building elements. A string is always added as text; only `typesetInto` takes HTML. */

import { typeset } from "../js/typeset.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes Those that are false are left out.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} html From the package.
 */
export function typesetInto(element, html) {
  element.innerHTML = html;
  typeset(element);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} look
 */
export function button(label, action, look = "md-button") {
  const element = el("button", { type: "button", class: look }, label);
  element.addEventListener("click", () => action());
  return element;
}

export const PRIMARY = "md-button md-button--primary";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * What the build wrote for this element.
 * @param {Element} root
 */
export function dataOf(root) {
  return JSON.parse(root.querySelector(":scope > script")?.textContent ?? "");
}

/** Serves as an element's id, a record's id or a seed. `crypto.randomUUID` is missing on a plain http host. */
export function randomId() {
  return "r" + [...crypto.getRandomValues(new Uint32Array(2))].map((x) => x.toString(36)).join("");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
