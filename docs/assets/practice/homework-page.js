/** "Check my homework": a form made from a kind's declared givens, and the problem that they make. */

import { problemLink } from "./course.js";
import { byId, dataOf, el, fill, randomId } from "./dom.js";
import { exercise } from "./exercise.js";
import { waitIn } from "./notices.js";
import { call, start } from "./runtime.js";
import { typingField } from "./typing.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Field} Field
 *
 * @typedef {object} Given
 * @property {string} name
 * @property {string} form
 * @property {string} label
 * @property {boolean} required
 * @property {string | null} default
 * @property {string} example
 * @property {string[]} [options]
 */

const form = /** @type {HTMLFormElement} */ (byId("homework"));
const kinds = /** @type {HTMLSelectElement} */ (form.elements.namedItem("kind"));
const [root, status] = [byId("current"), byId("page-status")];

/** @type {Record<string, {asks: string[], givens: Given[]}>} */
const declared = dataOf(byId("forms"));
/** @type {Map<string, Field>} */
let fields = new Map();
let edits = 0;

/**
 * @param {Given} given
 * @param {string} id
 * @returns {Field}
 */
function fieldFor({ name, form, options = [], default: usual, required, example }, id) {
  if (form !== "option") {
    return typingField({ form }, { id, name, placeholder: required ? `such as ${example}` : usual ?? "" });
  }
  const select = el("select", { id, name }, ...options.map((x) => el("option", { selected: x === usual }, x)));
  return { element: select, get: () => select.value, set: (typed) => select.value = String(typed) };
}

/** @param {import("./types.js").Answers} values */
function buildForm(values) {
  const { asks, givens } = declared[kinds.value];
  fields = new Map();

  /** @param {Given} given */
  function row(given) {
    const id = randomId();
    const field = fieldFor(given, id);
    fields.set(given.name, field);
    if (given.name in values) field.set(values[given.name]);
    const label = el("label", { for: id }, el("strong", {}, given.name), `: ${given.label}`);
    const choices = given.form === "options" && el("div", { class: "guide" }, `From: ${given.options?.join(", ")}`);
    return el("fieldset", { class: "given", "aria-label": given.name }, label, choices, field.element);
  }

  const optional = givens.filter((given) => !given.required);
  const summary = el("summary", {}, `Optional: ${optional.map((given) => given.name).join(", ")}`);
  fill(
    byId("givens"),
    el("p", { class: "guide" }, asks.join(" ")),
    ...givens.filter((given) => given.required).map(row),
    optional.length > 0 && el("details", { class: "solution" }, summary, ...optional.map(row)),
  );
}

function typed() {
  return Object.fromEntries([...fields].map(([name, field]) => [name, field.get()]).filter(([, value]) => value));
}

/** @param {View} view */
function show(view) {
  history.replaceState(null, "", `#${view.link}`);
  fill(root, exercise(view, { heading: "h2" }));
}

async function setUp() {
  const edit = edits;
  const view = await call("own", { kind: kinds.value, givens: typed() });
  if (edit !== edits) return;
  show(view);
  /** @type {HTMLElement} */ (root.querySelector(".title")).focus({ preventScroll: true });
  root.scrollIntoView();
}

async function follow() {
  const edit = edits;
  /** @type {View} */
  const view = await call("follow", { link: problemLink() });
  if (edit !== edits) return;
  if (view.kind in declared) {
    kinds.value = view.kind;
    buildForm(view.givens);
  }
  show(view);
}

function openLink() {
  if (problemLink()) waitIn(status, "Opening the problem…", follow);
}

form.addEventListener("input", ({ target }) => {
  // Answers must never be marked against numbers that are no longer in the form.
  edits += 1;
  fill(root);
  fill(status);
  if (target !== kinds) return start();
  // A matrix that was typed for one kind often serves the next.
  const kept = declared[kinds.value].givens.filter((given) => given.required && given.form === "matrix");
  buildForm(Object.fromEntries(Object.entries(typed()).filter(([name]) => kept.some((given) => given.name === name))));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  waitIn(status, "Setting up the problem…", setUp, { retry: false });
});
addEventListener("hashchange", openLink);
buildForm({});
openLink();
