/** What is on screen for each recent problem, so that a reload or a visit to another page loses nothing. */

import { randomId } from "./dom.js";
import { keysStarting, read, readJson, remove, write } from "./storage.js";

const DRAFT = "draft:";
const MOST_DRAFTS = 60;

/**
 * @typedef {object} Draft
 * @property {string} attempt
 * @property {number | null} level A link does not hold it.
 * @property {import("./types.js").Answers} answers
 * @property {import("./types.js").Marks} marks
 * @property {number} hints How many are showing.
 * @property {boolean} sawSolution
 */

/**
 * @param {import("./types.js").View} view
 * @returns {Draft}
 */
export function draftOf({ link, level }) {
  const saved = readJson(DRAFT + link);
  const isWhole = typeof saved?.attempt === "string" && saved.answers && saved.marks;
  return isWhole ? saved : { attempt: randomId(), level, answers: {}, marks: {}, hints: 0, sawSolution: false };
}

/**
 * @param {import("./types.js").View} view
 * @param {Draft} draft
 */
export function saveDraft({ link }, draft) {
  if (read(DRAFT + link) === null) forgetOldest();
  write(DRAFT + link, JSON.stringify({ ...draft, time: Date.now() }));
}

/**
 * A problem that has just been set starts with empty boxes, even if it has been seen before.
 * @param {import("./types.js").View} view
 */
export function startAfresh(view) {
  remove(DRAFT + view.link);
  saveDraft(view, draftOf(view));
}

function forgetOldest() {
  const drafts = keysStarting(DRAFT).map((key) => ({ key, time: readJson(key)?.time ?? 0 }));
  drafts.sort((a, b) => b.time - a.time).slice(MOST_DRAFTS).forEach(({ key }) => remove(key));
}
