/** The practice page's choice of topics, kind and level. The build writes its form; this reads and remembers it. */

import { course } from "./course.js";
import { byId } from "./dom.js";
import { readJson, write } from "./storage.js";

/** @typedef {{topics: string[], kind: string, level: number, weakest: boolean}} Choice */

const form = /** @type {HTMLFormElement} */ (byId("chooser"));
const kinds = /** @type {HTMLSelectElement} */ (form.elements.namedItem("kind"));
const boxes = [...form.querySelectorAll("input")];
const named = (/** @type {string} */ name) => boxes.filter((box) => box.name === name);
const ticked = () => named("topic").filter((box) => box.checked);

/** @returns {Choice} */
export function choice() {
  const data = new FormData(form);
  const topics = [data.getAll("topic").map(String), course.tested].find((list) => list.length) ?? course.topics;
  return { topics, kind: kinds.value, level: Number(data.get("level")), weakest: data.has("weakest") };
}

/** @param {Partial<Choice>} wanted What the form does not offer is ignored. */
function choose({ topics, kind, level, weakest }) {
  for (const box of named("topic")) box.checked = Array.isArray(topics) && topics.includes(box.value);
  for (const box of named("level")) if (Number(box.value) === level) box.checked = true;
  named("weakest")[0].checked = weakest === true;
  kinds.value = [...kinds.options].some((option) => option.value === kind) ? String(kind) : "";
  summarize();
}

function summarize() {
  const { kind, level, weakest } = choice();
  const titles = ticked().map((box) => box.parentElement?.textContent?.trim());
  const where = titles.length > 1 ? `${titles.length} topics` : titles[0] ?? "all tested topics";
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
    history.replaceState(null, "", location.pathname + location.hash);
    write("choice", JSON.stringify({ ...choice(), topics: ticked().map((box) => box.value) }));
    listener();
  });
}

// A link from another page says what to practise, and otherwise the last choice stands.
const query = new URLSearchParams(location.search);
const asked = { topics: query.getAll("topic"), kind: query.get("kind") ?? "", weakest: query.has("weakest") };
choose(asked.topics.length || asked.kind || asked.weakest ? asked : readJson("choice") ?? {});
