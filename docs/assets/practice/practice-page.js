/** The practice page: one problem after another. Its address always names the problem that is being worked on. */

import { choice, onChoice } from "./chooser.js";
import { course, linkTo, problemLink } from "./course.js";
import { button, byId, dataOf, el, fill, randomId } from "./dom.js";
import { startAfresh } from "./drafts.js";
import { exercise, turnTo } from "./exercise.js";
import { waitIn, warnOfStorageIn } from "./notices.js";
import { mountOffline } from "./offline.js";
import { records, untouched } from "./records.js";
import { call, start } from "./runtime.js";
import { probe } from "./storage.js";

/** @typedef {import("./types.js").View} View */

const root = byId("current");
const status = byId("page-status");

/** @type {View[]} Drawn by the build, so that a first problem needs no runtime. */
const openers = dataOf(root);
/** @type {string[]} */
const recent = [];
/** @type {View | undefined} */
let current;
let requests = 0;

/** @param {View} view */
function show(view) {
  current = view;
  recent.push(view.kind);
  const onEdit = () => problemLink() === view.link || history.replaceState(null, "", `#${view.link}`);
  fill(status);
  fill(
    root,
    exercise(view, { heading: "h2", onward: [["Another like this", another], ["New problem", next]], onEdit }),
  );
}

/**
 * Shows a newly drawn problem, unless a later request has overtaken this one.
 * @param {string} name
 * @param {object} request
 */
async function draw(name, request) {
  const turn = ++requests;
  const view = await call(name, { ...request, seed: randomId() });
  if (turn !== requests) return;
  if (current && !problemLink()) history.replaceState(null, "", `#${current.link}`);
  history[current ? "pushState" : "replaceState"](null, "", `#${view.link}`);
  startAfresh(view);
  show(view);
}

function drawChosen() {
  const { topics, kind, level, weakest } = choice();
  const old = current && { kind: current.kind, givens: current.givens };
  if (weakest) return draw("weakest", { records: records(), topics, recent });
  return kind ? draw("another", { kind, level, old }) : draw("any_problem", { topics, level, recent, old });
}

async function next() {
  await drawChosen();
  turnTo(root);
}

/** @param {View} view */
async function another({ kind, givens, level }) {
  await draw("another", { kind, level: level ?? choice().level, old: { kind, givens } });
  turnTo(root);
}

/** @param {string} link */
async function follow(link) {
  const turn = ++requests;
  current = undefined;
  const fresh = button("New problem", () => waitIn(status, "Drawing…", next));
  fill(root, el("div", { class: "actions" }, fresh));
  const view = openers.find((opener) => opener.link === link) ?? await call("follow", { link });
  if (turn === requests) show(view);
}

function open() {
  const link = problemLink();
  if (link) return link === current?.link || waitIn(status, "Opening the problem…", () => follow(link));
  if (current) return;
  const { topics, kind, level, weakest } = choice();
  const fits = (/** @type {View} */ view) => kind ? view.kind === kind : topics.includes(view.section.topic);
  const opener = !weakest && untouched(openers).find((view) => fits(view) && view.level === level);
  if (opener) return show(opener);
  fill(root);
  waitIn(status, "Drawing a problem…", drawChosen);
}

async function reportDamage() {
  const stored = records();
  if (!Object.keys(stored).length) return;
  const { damaged } = await call("progress", { records: stored, topics: course.topics });
  if (!damaged.length) return;
  const words = "Some saved progress is damaged, and has been set aside. ";
  byId("warnings").append(el("p", { class: "notice" }, words, linkTo("practice/progress/", "See your progress")));
}

start();
open();
addEventListener("hashchange", open);
onChoice(() => waitIn(status, "Drawing…", drawChosen));
warnOfStorageIn(byId("warnings"));
probe();
mountOffline(byId("offline"));
// A runtime that fails is reported where the student next needs it.
reportDamage().catch(() => {});
