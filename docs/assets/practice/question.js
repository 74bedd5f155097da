/** A problem's statement, with an input for each part, a preview of how it is read, and room for its mark. */

import { linkToSection } from "./course.js";
import { counted, el, fill, randomId, typesetInto } from "./dom.js";
import { optionsField } from "./options.js";
import { call, start } from "./runtime.js";
import { typingField } from "./typing.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Mark} Mark
 */

const PAUSE_IN_TYPING = 200;

export const VERDICTS = {
  "correct": { sign: "✓", words: "Correct" },
  "follow-through": { sign: "✓", words: "Follow-through" },
  "incorrect": { sign: "✗", words: "Incorrect" },
  "unclear": { sign: "?", words: "Unclear" },
};

/** @type {Record<string, string>} The package's guides to these are for typing letters. */
const PICKING = { choice: "", choices: "Tick all that apply.", ordering: "Tick them all, in order." };

/** @param {Mark | undefined} mark */
export function earnsMarks(mark) {
  return mark?.verdict === "correct" || mark?.verdict === "follow-through";
}

/** @param {string} name Such as "no-column-of-ones". */
export function mistakeInWords(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * @param {Mark} mark
 * @param {import("./types.js").Section} section
 */
function feedbackOn({ verdict, message, mistake }, section) {
  const { sign, words } = VERDICTS[verdict];
  const traps = mistake && linkToSection({ ...section, anchor: "traps" }, "Common traps");
  return [
    el("strong", {}, el("span", { "aria-hidden": "true" }, `${sign} `), words, verdict === "correct" ? "" : ". "),
    mistake && el("span", { class: "tag" }, mistakeInWords(mistake)),
    verdict !== "correct" && ` ${message}`,
    verdict === "incorrect" && el("span", { class: "links" }, linkToSection(section), traps),
  ];
}

/**
 * @param {View} view
 * @param {import("./types.js").Part} part
 * @param {string} letter Empty for a problem's only part.
 * @param {boolean} withPoints
 */
function partOf(view, part, letter, withPoints) {
  const [promptId, guideId, readingId, feedbackId] = [randomId(), randomId(), randomId(), randomId()];
  const isPicked = part.form in PICKING;
  const described = { "aria-labelledby": promptId, "aria-describedby": `${guideId} ${readingId} ${feedbackId}` };
  const field = isPicked ? optionsField(part) : typingField(part, { name: part.name, ...described });
  const prompt = typesetInto(el("div", { class: "prompt", id: promptId }), part.prompt);
  prompt.prepend(el("strong", { class: letter ? "letter" : "unseen" }, `${letter || "Answer:"} `));
  const guide = [PICKING[part.form] ?? `Type ${part.guide}.`, withPoints ? `[${counted(part.points, "mark")}]` : ""];
  const reading = el("div", { class: "reading", id: readingId, hidden: isPicked });
  const feedback = el("div", { class: "feedback no-math", id: feedbackId });
  const element = el(
    "fieldset",
    { class: "part", "data-part": part.name, "aria-labelledby": promptId },
    prompt,
    el("div", { class: "guide", id: guideId }, guide.join(" ").trim()),
    field.element,
    reading,
    feedback,
  );

  /** @param {{shown?: string, trouble?: string}} read */
  function showReading({ shown, trouble }) {
    if (shown) typesetInto(reading, `Read as ${shown}`);
    else fill(reading, trouble && el("span", { class: "no-math" }, trouble));
  }

  /** @param {Mark | undefined} mark */
  function showMark(mark) {
    if (mark) {
      element.dataset.verdict = mark.verdict;
      showReading(mark);
    } else delete element.dataset.verdict;
    element.querySelector("textarea")?.setAttribute("aria-invalid", String(Boolean(mark) && !earnsMarks(mark)));
    fill(feedback, ...(mark ? feedbackOn(mark, view.section) : []));
  }

  let timer = 0;
  let edits = 0;

  async function preview() {
    const [answer, edit] = [field.get(), edits];
    const asked = { kind: view.kind, givens: view.givens, part: part.name, answer };
    // A failure is reported when the student checks.
    const read = answer ? await call("preview", asked).catch(() => ({})) : {};
    if (edit === edits && !element.dataset.verdict) showReading(read);
  }

  element.addEventListener("input", () => {
    start();
    showMark(undefined);
    edits += 1;
    clearTimeout(timer);
    if (!isPicked) timer = setTimeout(preview, PAUSE_IN_TYPING);
  });

  return { name: part.name, letter, element, field, showMark };
}

/**
 * @param {View} view
 * @param {{onEdit: (part: string) => void, withPoints?: boolean}} options
 */
export function question(view, { onEdit, withPoints = false }) {
  const parts = view.parts.map((part, i) =>
    partOf(view, part, view.parts.length > 1 ? `(${String.fromCharCode(97 + i)})` : "", withPoints)
  );
  for (const part of parts) part.element.addEventListener("input", () => onEdit(part.name));
  const statement = typesetInto(el("div", { class: "question" }), view.statement);

  return {
    element: el("div", {}, statement, ...parts.map((part) => part.element)),
    parts,

    /** @returns {import("./types.js").Answers} Every part that has been answered. */
    answers: () => Object.fromEntries(parts.map(({ name, field }) => [name, field.get()]).filter(([, x]) => x)),

    /** @param {import("./types.js").Answers} answers */
    setAnswers: (answers) => parts.forEach(({ name, field }) => field.set(answers[name] ?? "")),

    /** @param {import("./types.js").Marks} marks */
    showMarks: (marks) => parts.forEach(({ name, showMark }) => showMark(marks[name])),
  };
}
