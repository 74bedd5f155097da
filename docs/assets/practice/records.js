/**
 * The log of what a student has done, in the format of workbook/study/records.py, which alone decides what it means.
 * Each entry has a key of its own and never changes, so two tabs cannot overwrite each other.
 */

import { randomId } from "./dom.js";
import { keysStarting, read, readJson, remove, write } from "./storage.js";

/** @typedef {import("./types.js").View} View */

export const RECORD = "progress:";

/** Sends "recorded". */
export const recordEvents = new EventTarget();

/**
 * @param {View} view
 * @param {string} attempt
 * @param {"hint" | "check" | "hand-in" | "solution"} action
 * @param {{marks?: import("./types.js").Marks, time?: Date, id?: string}} details
 */
export function record(view, attempt, action, { marks = {}, time = new Date(), id = randomId() } = {}) {
  const entry = {
    id,
    attempt,
    time,
    action,
    kind: view.kind,
    givens: view.givens,
    level: view.level,
    points: Object.fromEntries(view.parts.map((part) => [part.name, part.points])),
    marks: Object.fromEntries(
      Object.entries(marks).map(([part, { verdict, mistake, message }]) => [part, { verdict, mistake, message }]),
    ),
  };
  write(RECORD + id, JSON.stringify({ format: "linalg-workbook-progress", version: 1, entries: [entry] }));
  recordEvents.dispatchEvent(new Event("recorded"));
}

/** @returns {Record<string, string>} */
export function records() {
  return Object.fromEntries(keysStarting(RECORD).map((key) => [key, read(key) ?? ""]));
}

/**
 * Those of the problems that the log does not mention.
 * @param {View[]} views
 */
export function untouched(views) {
  /** @param {import("./types.js").Named | undefined} problem */
  const name = (problem) => JSON.stringify([problem?.kind, problem?.givens]);
  const logged = new Set(keysStarting(RECORD).map((key) => name(readJson(key)?.entries?.[0])));
  return views.filter((view) => !logged.has(name(view)));
}

/**
 * Adds all of the records, or none of them if they do not fit.
 * @param {string[]} imported
 */
export function addRecords(imported) {
  const keys = imported.map(() => RECORD + randomId());
  if (imported.every((text, i) => write(keys[i], text))) return;
  keys.forEach(remove);
  throw new Error("Nothing was imported, because this browser's storage is blocked or has no room for it.");
}

/**
 * Keeps text that cannot be read among the records, where the progress page finds it and offers it for download.
 * @param {string} damaged
 */
export function setAside(damaged) {
  write(RECORD + randomId(), damaged);
}
