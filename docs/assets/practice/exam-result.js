/** A mock exam's result: marks by topic, what to review, and each question with its verdicts and solution. */

import { linkToPractice, linkToSection } from "./course.js";
import { button, el, PRIMARY } from "./dom.js";
import { pointsOf } from "./exam-paper.js";
import { question } from "./question.js";
import { record } from "./records.js";
import { solutionFold } from "./solution.js";
import { topicRow } from "./topic-row.js";

/**
 * @typedef {object} Score
 * @property {number} earned
 * @property {number} points
 * @property {number[]} questions
 * @property {import("./types.js").Marks[]} marks
 * @property {{topic: string, title: string, earned: number, points: number, review: Section[]}[]} topics
 *
 * @typedef {import("./types.js").Section} Section
 * @typedef {import("./exam-store.js").Exam} Exam
 */

/**
 * @param {Exam} exam
 * @param {number} n
 */
export function attemptAt(exam, n) {
  return `${exam.id}-${n + 1}`;
}

/**
 * @param {Exam} exam
 * @param {import("./types.js").View[]} views
 * @param {Score} score
 * @param {() => void} onAgain
 */
export function examResult(exam, views, score, onAgain) {
  const topics = score.topics.map(({ topic, title, earned, points, review }) =>
    topicRow({
      title,
      standing: `${earned} of ${points}`,
      share: earned / points,
      links: review.length ? [...review.map((section) => linkToSection(section)), linkToPractice(topic)] : [],
    })
  );
  const sheets = views.map((view, n) => {
    const asked = question(view, { withPoints: true, onEdit() {} });
    asked.setAnswers(exam.questions[n].answers);
    asked.showMarks(score.marks[n]);
    for (const { element, field } of asked.parts) {
      element.disabled = true;
      if (!field.get()) element.append(el("div", { class: "guide" }, "Not answered."));
    }
    const earned = el("small", {}, `${score.questions[n]} of ${pointsOf(view)}`);
    return el(
      "section",
      { class: "problem", "data-kind": view.kind },
      el("h3", { class: "title" }, `${n + 1}. ${view.title} `, earned),
      asked.element,
      solutionFold(view, () => record(view, attemptAt(exam, n), "solution")),
    );
  });
  const percent = Math.round(100 * score.earned / score.points);
  return el(
    "div",
    { class: "result" },
    el("h2", { class: "title", tabindex: -1 }, `You scored ${score.earned} of ${score.points} (${percent}%)`),
    el("ul", { class: "topic-rows" }, ...topics),
    el("div", { class: "actions" }, button("Sit another exam", onAgain, PRIMARY)),
    el("h2", {}, "Your paper"),
    ...sheets,
  );
}
