/** The signs that a phone's keyboard hides. One keypad follows the focus, and the stylesheet shows it on a phone. */

import { button, el } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

// A space after the comma keeps it from being read as a decimal comma.
const KEYS = [
  ["−", "-", "minus"],
  ["/", "/", "slash"],
  ["√", "√", "root"],
  ["(", "(", "open bracket"],
  [")", ")", "close bracket"],
  ["^", "^", "power"],
  [",", ", ", "next entry"],
  [";", "; ", "next row"],
  ["[", "[", "open square bracket"],
  ["]", "]", "close square bracket"],
  ["+", "+", "plus"],
];

/** @type {Box} */
let box;

/** @param {string} text */
function insert(text) {
  box.focus();
  box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function switchKeyboard() {
  box.inputMode = box.inputMode === "decimal" ? "text" : "decimal";
  box.blur(); // A phone chooses its keyboard when the focus arrives.
  box.focus();
}

const letters = button("abc", switchKeyboard, "");
letters.title = "Switch between letters and digits";
const keys = KEYS.map(([sign, text, name]) => {
  const key = button(sign, () => insert(text), "");
  key.ariaLabel = name;
  return key;
});
const keypad = el("div", { class: "keypad", role: "group", "aria-label": "Signs" }, ...keys, letters);
// A real keyboard has these keys already, and a tap on one must leave the phone's keyboard open.
for (const key of [...keys, letters]) key.tabIndex = -1;
keypad.addEventListener("mousedown", (event) => event.preventDefault());

/**
 * The keypad stays when the focus leaves, or a button below it would move between press and release.
 * @param {HTMLElement} field
 */
export function offerKeypad(field) {
  field.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    box = target;
    letters.textContent = box.inputMode === "decimal" ? "abc" : "123";
    if (field.contains(keypad)) return;
    const top = box.getBoundingClientRect().top;
    field.append(keypad);
    scrollBy(0, box.getBoundingClientRect().top - top);
  });
}

/** What stops a phone from correcting or capitalising mathematics. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
