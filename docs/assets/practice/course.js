/** This copy of the site: its topics, and links to its pages. */

import { byId, dataOf, el } from "./dom.js";

export const ROOT = new URL("../../", import.meta.url);

/**
 * The topics that the course shows, and those of them that are on the test.
 * @type {{topics: string[], tested: string[]}}
 */
export const course = dataOf(byId("course"));

/**
 * @param {string} path From the site's root.
 * @param {string} words
 */
export function linkTo(path, words) {
  return el("a", { href: new URL(path, ROOT).href }, words);
}

/**
 * Nothing if the course hides the topic, as it may for a problem that came by a link.
 * @param {import("./types.js").Section} section
 * @param {string} words
 */
export function linkToSection({ topic, anchor, title }, words = `Read: ${title}`) {
  return course.topics.includes(topic) && linkTo(`topics/${topic}/#${anchor}`, words);
}

/** @param {string} topic */
export function linkToPractice(topic) {
  return linkTo(`practice/?topic=${topic}`, "Practise this topic");
}

/** What follows the # of the address, unless it is the name of a place on the page. */
export function problemLink() {
  const fragment = location.hash.slice(1);
  return fragment.startsWith("__") || document.getElementById(fragment) ? "" : fragment;
}
