/** Options to pick one of, to pick all that apply, or to tick in order. The answer is their labels, as if typed. */

import { el, randomId, typesetInto } from "./dom.js";

const NONE = "none";

/**
 * @param {import("./types.js").Form} form
 * @returns {import("./types.js").Field}
 */
export function optionsField({ form, options = [] }) {
  const name = randomId();
  const offered = form === "choices" ? [...options, { label: NONE, html: "None of these" }] : options;
  /** @type {string[]} */
  let picked = [];

  const rows = offered.map(({ label, html }) => {
    const input = el("input", { type: form === "choice" ? "radio" : "checkbox", name, value: label });
    const place = el("span", { class: "place" });
    const wording = typesetInto(el("span", { class: "wording" }), label.length === 1 ? `(${label}) ${html}` : html);
    input.addEventListener("input", () => {
      const others = picked.filter((other) => other !== label && other !== NONE);
      const alone = form === "choice" || label === NONE;
      pick(!input.checked ? others : alone ? [label] : [...others, label]);
    });
    return { label, input, place, element: el("label", {}, input, wording, form === "ordering" && place) };
  });

  /** @param {string[]} labels */
  function pick(labels) {
    picked = labels;
    for (const { label, input, place } of rows) {
      input.checked = picked.includes(label);
      place.textContent = input.checked ? `${picked.indexOf(label) + 1}` : "";
    }
  }

  return {
    element: el("div", { class: "options" }, ...rows.map((row) => row.element)),
    get: () => picked.join(", "),
    set: (typed) => pick(String(typed).split(", ").filter(Boolean)),
  };
}
