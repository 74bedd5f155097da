/** The mock exam page: the start, the paper or the result, whichever the stored exam calls for. */

import { course } from "./course.js";
import { byId, el, fill, randomId } from "./dom.js";
import { examPaper } from "./exam-paper.js";
import { attemptAt, examResult } from "./exam-result.js";
import { EXAM, loadExam, saveExam } from "./exam-store.js";
import { turnTo } from "./exercise.js";
import { waitIn, warnOfStorageIn } from "./notices.js";
import { record } from "./records.js";
import { call, start } from "./runtime.js";
import { onChangeInOtherTab, probe, readJson, remove } from "./storage.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./exam-store.js").Exam} Exam
 */

const setup = /** @type {HTMLFormElement} */ (byId("exam-setup"));
const [root, status] = [byId("exam"), byId("page-status")];

/** @type {{id: string, restore: (questions: Exam["questions"]) => void} | undefined} */
let sitting;

/** @param {HTMLElement} [element] The start, if there is none. */
function show(element) {
  sitting = undefined;
  setup.hidden = Boolean(element);
  fill(root, element);
}

function discard() {
  remove(EXAM);
  show();
  setup.querySelector("button")?.focus();
}

/**
 * @param {Exam} exam
 * @param {View[]} views
 */
function sit(exam, views) {
  const paper = examPaper(exam, views, {
    onAbandon: () => confirm("Abandon this exam, and its answers?") && discard(),
    onHandIn(score) {
      // A paper that was never begun says nothing of what its owner knows.
      if (score.marks.some((marks) => Object.keys(marks).length)) {
        views.forEach((view, n) => {
          record(view, attemptAt(exam, n), "hand-in", { marks: score.marks[n], id: attemptAt(exam, n) });
        });
      }
      saveExam({ ...exam, handedIn: true });
      show(examResult(exam, views, score, discard));
      turnTo(root);
    },
  });
  show(paper.element);
  sitting = { id: exam.id, restore: paper.restore };
}

async function begin() {
  if (readJson(EXAM)?.handedIn === false && !confirm("Abandon the exam that you have begun?")) return;
  const minutes = Number(new FormData(setup).get("minutes"));
  /** @type {View[]} */
  const views = await call("mock_exam", { topics: course.tested, minutes, seed: randomId() });
  if (setup.hidden) return; // Start was pressed twice, or in another tab.
  const questions = views.map(({ kind, givens, level }) => ({ kind, givens, level, answers: {} }));
  /** @type {Exam} */
  const exam = { version: 1, id: randomId(), deadline: Date.now() + minutes * 60_000, handedIn: false, questions };
  saveExam(exam);
  sit(exam, views);
  turnTo(root);
}

async function resume() {
  const exam = loadExam();
  if (exam === "damaged") {
    byId("warnings").append(el("p", { class: "notice" }, "The saved exam is damaged, and has been set aside."));
  }
  if (!exam || exam === "damaged") return show();
  // Should the exam not open, the start is still there to replace it.
  show(el("div"));
  try {
    /** @type {View[]} */
    const views = await Promise.all(
      exam.questions.map(async ({ kind, givens, level }) => ({ ...await call("own", { kind, givens }), level })),
    );
    if (exam.handedIn) show(examResult(exam, views, await call("score", { questions: exam.questions }), discard));
    else sit(exam, views);
  } catch (error) {
    show();
    throw error;
  }
}

setup.addEventListener("submit", (event) => {
  event.preventDefault();
  waitIn(status, "Setting your paper. The clock starts when it appears.", begin);
});
onChangeInOtherTab(EXAM, () => {
  const exam = readJson(EXAM);
  if (sitting && exam?.id === sitting.id && !exam.handedIn) sitting.restore(exam.questions);
  else waitIn(status, "Opening your exam…", resume);
});
start();
warnOfStorageIn(byId("warnings"));
probe();
waitIn(status, "Opening your exam…", resume);
