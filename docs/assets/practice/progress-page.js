/** The progress page: standings, recurring mistakes, and moving or erasing the stored log. */

import { course, linkTo, linkToPractice, linkToSection } from "./course.js";
import { button, byId, counted, el, fill } from "./dom.js";
import { waitIn, warnOfStorageIn } from "./notices.js";
import { mistakeInWords } from "./question.js";
import { addRecords, RECORD, records } from "./records.js";
import { call } from "./runtime.js";
import { keysStarting, onChangeInOtherTab, probe, read, remove } from "./storage.js";
import { topicRow } from "./topic-row.js";

/**
 * @typedef {{topic: string, title: string, tried: number, solved: number, mastery: number, band: string}} Standing
 * @typedef {{name: string, advice: string, kind: string, count: number, section: import("./types.js").Section}} Mistake
 */

const [status, outcome] = [byId("page-status"), byId("outcome")];
const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });

/** @param {Standing} standing */
function standingRow({ topic, title, tried, solved, mastery, band }) {
  const notes = tried ? [`Mastery ${Math.round(100 * mastery)}%. ${solved} solved of ${tried} tried.`] : [];
  const links = [linkTo(`topics/${topic}/`, "Read"), linkToPractice(topic)];
  return topicRow({ title, standing: band, share: mastery, notes, links });
}

/** @param {Mistake} mistake */
function mistakeRow({ name, advice, kind, count, section }) {
  const links = [linkToSection(section), linkTo(`practice/?kind=${kind}`, "Practise this kind")];
  return topicRow({ title: mistakeInWords(name), standing: `in ${counted(count, "problem")}`, notes: [advice], links });
}

/** @param {string[]} keys */
function damageNotice(keys) {
  const save = () => download("damaged-progress.txt", keys.map(read).join("\n"));
  function drop() {
    if (!confirm("Delete the damaged records for good?")) return;
    keys.forEach(remove);
    refresh();
  }
  const words = `${counted(keys.length, "damaged record")} could not be read, and ${keys.length > 1 ? "are" : "is"} ` +
    "set aside. The rest of your progress is below.";
  const actions = el("p", { class: "links" }, button("Download", save, "plain"), button("Delete", drop, "plain"));
  return el("div", { class: "notice" }, el("p", {}, words), actions);
}

async function render() {
  const stored = records();
  /** @type {{standings: Standing[], mistakes: Mistake[], damaged: string[], later: string[]}} */
  const { standings, mistakes, damaged, later } = Object.keys(stored).length
    ? await call("progress", { records: stored, topics: course.topics })
    : { standings: [], mistakes: [], damaged: [], later: [] };
  const newer = "Some progress is from a later release of the workbook. It is kept: reload to update and see it.";
  fill(
    byId("unread"),
    damaged.length > 0 && damageNotice(damaged),
    later.length > 0 && el("p", { class: "notice" }, newer),
  );
  fill(byId("standings"), listOr(standings.map(standingRow), "Nothing yet. Try a problem, and it will show here."));
  fill(byId("mistakes"), listOr(mistakes.map(mistakeRow), "None so far."));
}

/**
 * @param {HTMLElement[]} rows
 * @param {string} otherwise
 */
function listOr(rows, otherwise) {
  return rows.length ? el("ul", { class: "topic-rows" }, ...rows) : el("p", {}, otherwise);
}

function refresh() {
  return waitIn(status, "Reading your progress…", render);
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  el("a", { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}

async function exportAll() {
  download("workbook-progress.json", await call("export_progress", { records: records() }));
}

/** @param {File} file */
async function importFrom(file) {
  const added = await call("import_progress", { records: records(), text: await file.text() });
  addRecords(added);
  await refresh();
  fill(
    outcome,
    el(
      "p",
      {},
      added.length ? `Added ${counted(added.length, "record")}.` : "You already have all that this file holds.",
    ),
  );
}

async function erase() {
  if (!confirm("Erase all your progress in this course, with your answers and your mock exam?")) return;
  keysStarting("").forEach(remove);
  await refresh();
  fill(outcome, el("p", {}, "Your progress has been erased."));
}

picker.addEventListener("change", () => {
  const [file] = picker.files ?? [];
  if (file) waitIn(outcome, "Importing…", () => importFrom(file), { retry: false });
  picker.value = "";
});
fill(
  byId("transfer"),
  button("Export", () => waitIn(outcome, "Exporting…", exportAll)),
  button("Import", () => picker.click()),
  button("Erase", erase),
  picker,
);
warnOfStorageIn(byId("warnings"));
probe();
onChangeInOtherTab(RECORD, refresh);
addEventListener("pageshow", refresh);
