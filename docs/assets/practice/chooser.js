/** The practice page's choice of topics, kind and level. The build writes its form; this reads and remembers it. */

import { byId } from "./dom.js";
import { readJson, write } from "./storage.js";

/** @typedef {{topics: string[], kind: string, level: number, weakest: boolean}} Choice */

const form = /** @type {HTMLFormElement} */ (byId("chooser"));
const kinds = /** @type {HTMLSelectElement} */ (form.elements.namedItem("kind"));
const boxes = [...form.querySelectorAll("input")];
const named = (/** @type {string} */ name) => boxes.filter((box) => box.name === name);

/** @returns {Choice} */
export function choice() {
  const data = new FormData(form);
  const topics = data.getAll("topic").map(String);
  return { topics, kind: kinds.value, level: Number(data.get("level")), weakest: data.has("weakest") };
}

/** @param {Partial<Choice>} wanted What the form does not offer is ignored. */
function choose({ topics, kind, level, weakest }) {
  if (Array.isArray(topics) && named("topic").some((box) => topics.includes(box.value))) {
    for (const box of named("topic")) box.checked = topics.includes(box.value);
  }
  for (const box of named("level")) if (Number(box.value) === level) box.checked = true;
  named("weakest")[0].checked = weakest === true;
  kinds.value = [...kinds.options].some((option) => option.value === kind) ? String(kind) : "";
  summarize();
}

function summarize() {
  const { topics, kind, level, weakest } = choice();
  const isDefault = named("topic").every((box) => box.checked === box.defaultChecked);
  const only = topics.length === 1 && named("topic").find((box) => box.checked)?.parentElement?.textContent?.trim();
  const where = isDefault ? "all tested topics" : only || `${topics.length} topics`;
  byId("chosen").textContent = weakest
    ? `my weakest, in ${where}`
    : `${kind ? kinds.selectedOptions[0].text : where}, level ${level}`;
}

/** @param {() => void} listener */
export function onChoice(listener) {
  form.addEventListener("change", ({ target }) => {
    // The last thing touched wins over whatever would have overruled it.
    const { name } = /** @type {HTMLInputElement} */ (target);
    if (name === "topic" || name === "weakest") kinds.value = "";
    if (name === "kind" || name === "level") named("weakest")[0].checked = false;
    summarize();
    write("choice", JSON.stringify(choice()));
    listener();
  });
}

// A link from another page says what to practise, and otherwise the last choice stands.
const query = new URLSearchParams(location.search);
const asked = { topics: query.getAll("topic"), kind: query.get("kind") ?? "", weakest: query.has("weakest") };
choose(asked.topics.length || asked.kind || asked.weakest ? asked : readJson("choice") ?? {});
