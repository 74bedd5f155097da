/** The mock exam that is being sat, or was last handed in. */

import { setAside } from "./records.js";
import { read, readJson, remove, write } from "./storage.js";

/**
 * @typedef {object} Exam
 * @property {1} version
 * @property {string} id
 * @property {number} deadline In milliseconds since 1970, so that the clock runs while the page is closed.
 * @property {boolean} handedIn
 * @property {(import("./types.js").Named & {level: number | null, answers: import("./types.js").Answers})[]} questions
 */

export const EXAM = "exam";

/** @param {Exam | null} exam */
function isWhole(exam) {
  return exam?.version === 1 && typeof exam.id === "string" && Number.isFinite(exam.deadline) &&
    Array.isArray(exam.questions) && exam.questions.every((x) => x?.kind && x.givens && x.answers);
}

/** @returns {Exam | "damaged" | null} */
export function loadExam() {
  const [text, exam] = [read(EXAM), readJson(EXAM)];
  if (text === null || isWhole(exam)) return exam;
  setAside(text);
  remove(EXAM);
  return "damaged";
}

/** @param {Exam} exam */
export function saveExam(exam) {
  write(EXAM, JSON.stringify(exam));
}
