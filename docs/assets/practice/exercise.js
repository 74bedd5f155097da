/** A question to practise on: check it, take hints, see the solution. Every page that sets a problem uses this. */

import { ROOT } from "./course.js";
import { button, el, fill, PRIMARY, typesetInto } from "./dom.js";
import { draftOf, saveDraft } from "./drafts.js";
import { waitIn, warnOfStorageIn } from "./notices.js";
import { earnsMarks, question, VERDICTS } from "./question.js";
import { record } from "./records.js";
import { call } from "./runtime.js";
import { solutionFold } from "./solution.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Marks} Marks
 * @typedef {[label: string, action: (view: View) => Promise<unknown>]} Onward A button that leads to a next problem.
 */

/**
 * @param {View} drawn
 * @param {{heading?: "h2" | "p", onward?: Onward[], onEdit?: () => void}} options
 */
export function exercise(drawn, { heading = "p", onward = [], onEdit } = {}) {
  const draft = draftOf(drawn);
  const view = { ...drawn, level: drawn.level ?? draft.level };
  const asked = question(view, { onEdit: edited });
  const status = el("div", { class: "status", role: "status" });
  const hints = el("ol", { class: "hints", "aria-live": "polite" });
  const checkButton = el("button", { class: PRIMARY }, "Check");
  const hintButton = button("Hint", nextHint);
  const onwardButtons = onward.map(([label, go]) => button(label, () => waitIn(status, "Drawing…", () => go(view))));
  const warnings = el("div");
  const element = el(
    "form",
    { class: "problem", "data-kind": view.kind },
    el(heading, { class: "title", tabindex: -1 }, view.title),
    view.reason && el("p", { class: "guide" }, view.reason),
    asked.element,
    el(
      "div",
      { class: "actions" },
      checkButton,
      view.hints.length > 0 && hintButton,
      button("Copy link", copyLink, "plain"),
    ),
    status,
    warnings,
    hints,
    solutionFold(view, sawSolution),
    onward.length > 0 && el("div", { class: "actions" }, ...onwardButtons),
  );
  const isSolved = () => view.parts.every((part) => draft.marks[part.name]?.verdict === "correct");

  function save() {
    warnOfStorageIn(warnings);
    saveDraft(view, draft);
    stressNextStep();
  }

  function stressNextStep() {
    checkButton.className = isSolved() && onward.length ? "md-button" : PRIMARY;
    onwardButtons.at(-1)?.classList.toggle("md-button--primary", isSolved());
  }

  /**
   * A changed answer loses its mark, and so does any later one that followed through from it.
   * @param {string} changed
   */
  function unmark(changed) {
    for (const { name, showMark } of asked.parts.slice(asked.parts.findIndex((part) => part.name === changed))) {
      if (name !== changed && draft.marks[name]?.verdict !== "follow-through") continue;
      delete draft.marks[name];
      showMark(undefined);
    }
  }

  /** @param {string} part */
  function edited(part) {
    draft.answers = asked.answers();
    unmark(part);
    status.querySelector(".tally")?.remove();
    save();
    onEdit?.();
  }

  async function check() {
    const [answers, time] = [asked.answers(), new Date()];
    if (!Object.keys(answers).length) return fill(status, el("p", { class: "tally" }, "Answer a part first."));
    /** @type {Marks} */
    const marks = await call("check", { kind: view.kind, givens: view.givens, answers });
    const news = Object.entries(marks).filter(([part, mark]) => mark.verdict !== draft.marks[part]?.verdict);
    draft.marks = marks;
    // The student may have typed on while the runtime was loading.
    for (const { name } of view.parts) {
      if (JSON.stringify(answers[name]) !== JSON.stringify(draft.answers[name])) unmark(name);
    }
    save();
    if (news.length) record(view, draft.attempt, "check", { marks: Object.fromEntries(news), time });
    asked.showMarks(draft.marks);
    fill(status, tally());
    if (document.activeElement !== checkButton) return;
    element.querySelector("[data-verdict=incorrect], [data-verdict=unclear]")?.scrollIntoView({ block: "nearest" });
  }

  /** The result in a line, with each part's verdict for a screen reader. */
  function tally() {
    const marked = asked.parts.filter(({ name }) => name in draft.marks);
    const spoken = marked.map(({ name, letter }) => {
      const { verdict, message } = draft.marks[name];
      return `${letter} ${VERDICTS[verdict].words}. ${verdict === "correct" ? "" : message} `;
    });
    const verdicts = Object.values(draft.marks).map((mark) => mark.verdict);
    const right = Object.values(draft.marks).filter(earnsMarks).length;
    const words = [
      isSolved() ? "All correct." : view.parts.length > 1 && `${right} of ${view.parts.length} parts right.`,
      isSolved() && (draft.sawSolution ? "You saw the solution, so try a new one." : "Compare with the solution."),
      verdicts.includes("unclear") && "An unclear answer costs you nothing.",
    ];
    const unseen = el("span", { class: "unseen" }, ...spoken);
    return el("p", { class: "tally no-math" }, unseen, words.filter(Boolean).join(" "));
  }

  function showHints() {
    for (const hint of view.hints.slice(hints.children.length, draft.hints)) hints.append(typesetInto(el("li"), hint));
    const left = view.hints.length - draft.hints;
    hintButton.textContent = !draft.hints ? "Hint" : left > 0 ? "Next hint" : "Show solution";
  }

  function nextHint() {
    if (draft.hints >= view.hints.length) return element.querySelector(".solution")?.setAttribute("open", "");
    draft.hints += 1;
    save();
    if (draft.hints === 1) record(view, draft.attempt, "hint");
    showHints();
  }

  function sawSolution() {
    if (draft.sawSolution || isSolved()) return;
    draft.sawSolution = true;
    save();
    record(view, draft.attempt, "solution");
  }

  async function copyLink() {
    const { href } = new URL(`practice/#${view.link}`, ROOT);
    // A plain http host has no clipboard.
    const copied = await navigator.clipboard?.writeText(href).then(() => true, () => false);
    const words = copied ? "Copied: " : "Copy this: ";
    fill(status, el("p", { class: "tally" }, words, el("a", { href }, "a link to this problem")));
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    waitIn(status, "Checking…", check);
  });
  asked.setAnswers(draft.answers);
  asked.showMarks(draft.marks);
  showHints();
  stressNextStep();
  return element;
}

/**
 * Brings a problem that has just replaced another into view, for the eye and for the keyboard.
 * @param {HTMLElement} element
 */
export function turnTo(element) {
  /** @type {HTMLElement} */ (element.querySelector(".title")).focus({ preventScroll: true });
  if (element.getBoundingClientRect().top < 60) element.scrollIntoView();
}
