/** Sitting a mock exam: the clock, the questions, and the look for unclear answers before anything is scored. */

import { button, counted, el, fill, PRIMARY } from "./dom.js";
import { saveExam } from "./exam-store.js";
import { waitIn } from "./notices.js";
import { question } from "./question.js";
import { call } from "./runtime.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Marks} Marks
 * @typedef {import("./exam-store.js").Exam} Exam
 */

const RULES = "Give exact values, or decimals rounded to at least 4 significant digits. Answer each part that you " +
  "can: one that is right for your own earlier slip keeps its marks.";

/** @param {View} view */
export function pointsOf(view) {
  return view.parts.reduce((sum, part) => sum + part.points, 0);
}

/**
 * @param {number} deadline
 * @param {() => void} onTimeUp
 */
function clock(deadline, onTimeUp) {
  const face = el("strong", { role: "timer" });
  const warning = el("span", { class: "unseen", role: "status" });

  function tick() {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    face.textContent = left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time is up";
    if (left && left <= 300 && !warning.textContent) warning.textContent = "Under five minutes are left.";
    return left;
  }

  const timer = setInterval(() => {
    if (face.isConnected && tick()) return;
    clearInterval(timer);
    if (face.isConnected) onTimeUp();
  }, 250);
  tick();
  return el("span", {}, face, warning);
}

/**
 * @param {Exam} exam
 * @param {View[]} views
 * @param {{onHandIn: (score: import("./exam-result.js").Score) => void, onAbandon: () => void}} listeners
 */
export function examPaper(exam, views, { onHandIn, onAbandon }) {
  const status = el("div", { class: "status", role: "status" });
  const answered = el("span");
  const questions = views.map((view, n) => question(view, { withPoints: true, onEdit: () => edited(n) }));
  const parts = questions.flatMap((asked, n) => asked.parts.map((part) => ({ ...part, n })));
  const blanks = () => parts.filter((part) => !part.field.get()).length;
  const isLate = () => Date.now() >= exam.deadline;

  function count() {
    answered.textContent = `${parts.length - blanks()} of ${parts.length} parts answered`;
  }

  /** @param {number} n */
  function edited(n) {
    exam.questions[n].answers = questions[n].answers();
    saveExam(exam);
    count();
  }

  /** @param {Exam["questions"]} saved */
  function restore(saved) {
    exam.questions = saved;
    questions.forEach((asked, n) => asked.setAnswers(saved[n].answers));
    count();
  }

  /** @param {boolean} regardless Of blank and unclear answers. */
  async function handIn(regardless) {
    for (const part of parts) part.element.disabled = true;
    /** @type {import("./exam-result.js").Score} */
    const score = await call("score", { questions: exam.questions }).finally(() => {
      for (const part of parts) part.element.disabled = isLate();
    });
    const unclear = parts.filter(({ n, name }) => score.marks[n][name]?.verdict === "unclear");
    if (regardless || (!unclear.length && (isLate() || !blanks()))) return onHandIn(score);
    for (const part of unclear) {
      part.showMark(score.marks[part.n][part.name]);
      part.element.disabled = false;
    }
    const jumps = unclear.map(({ n, letter, element }) =>
      button(`Question ${n + 1}${letter}`, () => {
        /** @type {HTMLElement} */ (element.querySelector("textarea, input")).focus();
      }, "plain")
    );
    const queries = el(
      "div",
      { class: "notice" },
      unclear.length > 0 &&
        el("p", {}, `${counted(unclear.length, "answer")} cannot be marked as typed. Retype, and hand in again:`),
      el("p", { class: "links" }, ...jumps),
      !isLate() && blanks() > 0 && el("p", {}, `You have left ${counted(blanks(), "part")} blank.`),
      el("p", {}, button("Hand in anyway", () => submit(true))),
    );
    fill(status, queries);
    queries.scrollIntoView({ block: "center" });
  }

  const submit = (regardless = false) => waitIn(status, "Reading your answers…", () => handIn(regardless));

  const sheets = questions.map((asked, n) =>
    el(
      "section",
      { class: "problem", "data-kind": views[n].kind },
      el(
        "h2",
        { class: "title", tabindex: -1 },
        `Question ${n + 1} `,
        el("small", {}, counted(pointsOf(views[n]), "mark")),
      ),
      asked.element,
    )
  );
  const element = el(
    "div",
    {},
    el("div", { class: "clock" }, clock(exam.deadline, submit), answered),
    el("p", {}, RULES),
    ...sheets,
    el(
      "div",
      { class: "actions" },
      button("Hand in", submit, PRIMARY),
      button("Abandon this exam", onAbandon, "plain"),
    ),
    status,
  );
  restore(exam.questions);
  return { element, restore };
}
