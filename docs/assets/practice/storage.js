/** The browser's storage, for this course only. What it refuses is kept in memory for as long as the page is open. */

import { ROOT } from "./course.js";

const PREFIX = `workbook:${ROOT.pathname}:`;

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Sends "refused" when a write fails. */
export const storageEvents = new EventTarget();

/**
 * Even naming localStorage throws where storage is blocked.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function unlessRefused(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function read(key) {
  return unsaved.get(key) ?? unlessRefused((storage) => storage.getItem(PREFIX + key));
}

/**
 * Null if there is nothing under the key, or it is not JSON.
 * @param {string} key
 */
export function readJson(key) {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} Whether it will outlast the page.
 */
export function write(key, text) {
  const saved = unlessRefused((storage) => storage.setItem(PREFIX + key, text)) !== null;
  if (saved) unsaved.delete(key);
  else {
    unsaved.set(key, text);
    storageEvents.dispatchEvent(new Event("refused"));
  }
  return saved;
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  unlessRefused((storage) => storage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysStarting(start) {
  const stored = (unlessRefused(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** Finds out now, and not at the first answer, whether there is room for a record. */
export function probe() {
  write("probe", "x".repeat(1000));
  remove("probe");
}

/**
 * @param {string} start Of the keys to watch.
 * @param {() => unknown} listener
 */
export function onChangeInOtherTab(start, listener) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX + start)) && listener());
}
