/** The home page's diagnostic: what the student's results on its questions call for. */

import { linkTo, linkToPractice, linkToSection } from "../practice/course.js";
import { button, byId, el, fill, PRIMARY } from "../practice/dom.js";
import { embedded } from "../practice/embedded.js";
import { waitIn } from "../practice/notices.js";
import { recordEvents, records } from "../practice/records.js";
import { call, onStatus } from "../practice/runtime.js";
import { topicRow } from "../practice/topic-row.js";

/**
 * @typedef {object} Step
 * @property {string} topic
 * @property {string} title
 * @property {import("../practice/types.js").Section} section
 * @property {keyof typeof ADVICE} advice
 * @property {string[]} mistakes
 */

const ADVICE = { read: "Read, then practise", practise: "Nearly: practise", untried: "Not tried", fine: "✓ Fine" };

const [status, list] = [el("div", { role: "status" }), el("div")];

/** @param {Step} step */
function row({ topic, title, section, advice, mistakes }) {
  const reading = advice === "practise" ? linkToSection(section) : linkTo(`topics/${topic}/`, "Read the topic");
  const links = advice === "fine" ? [] : [reading, linkToPractice(topic)];
  return topicRow({ title, standing: ADVICE[advice], notes: mistakes, links });
}

async function render() {
  const questions = embedded.map(({ kind, givens }) => ({ kind, givens }));
  /** @type {Step[]} */
  const steps = await call("plan", { records: records(), questions });
  fill(list, el("ol", { class: "topic-rows" }, ...steps.map(row)));
}

const refresh = () => waitIn(status, "Making your plan…", render);

// Opening a solution is recorded too, and must not start the download of the runtime.
let hasRuntime = false;
onStatus(({ state }) => hasRuntime = state !== "idle");
recordEvents.addEventListener("recorded", () => hasRuntime && refresh());

fill(list, el("p", {}, button("Show my plan", refresh, PRIMARY)));
byId("plan").append(status, list);
