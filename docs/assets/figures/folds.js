/** Training and testing error against a polynomial's degree, by k-fold cross-validation. */

import { fitPolynomial, mean, polynomial, range, rms, spaced } from "./frame/arithmetic.js";
import { drawResiduals } from "./frame/scenery.js";
import { FULL, Sketch } from "./frame/sketch.js";

const HEIGHTS = [-1.6, 0.1, 0.5, 1.4, 0.6, 0.6, -0.5, -0.5, -1.3, -0.6, -0.4, 1.5];
const POINTS = spaced(-1.1, 1.1, HEIGHTS.length).map((x, i) => [x, HEIGHTS[i]]);
/** One shuffle of the points, dealt to the folds in turn. */
const SHUFFLE = [9, 2, 7, 4, 5, 11, 0, 3, 6, 10, 8, 1];
const DEGREES = range(8);

export const start = { degree: 2, k: "4", fold: 1 };
export const controls = [
  { key: "degree", label: "Degree", min: 0, max: DEGREES.length - 1, step: 1 },
  { key: "fold", label: "Fold held out", min: 1, max: (/** @type {typeof start} */ { k }) => Number(k), step: 1 },
  { key: "k", label: "Folds, k", options: ["3", "4", "6", "12"] },
];
export const presets = {};

/** @param {number} k @param {number} fold From 0. @param {number} degree */
function trial(k, fold, degree) {
  const training = POINTS.filter((_, i) => SHUFFLE[i] % k !== fold);
  const testing = POINTS.filter((point) => !training.includes(point));
  const { w, e } = fitPolynomial(training, degree);
  return { training, testing, w, train: rms(e), test: rms(testing.map(([x, y]) => y - polynomial(w, x))) };
}

/** Every degree's trials, by k: up to 96 fits, too many to repeat as a slider moves. */
const tables = /** @type {Record<string, ReturnType<typeof trial>[][]>} */ ({});

/** @param {ReturnType<typeof trial>[]} trials @param {number} fold */
function fits(trials, fold) {
  const { training, testing, w } = trials[fold];
  const sketch = new Sketch("Fit to the dots, test on the rings", [-1.22, 1.22, -2.4, 2.4], FULL, 170).grid(100);
  for (const other of trials) sketch.graph((x) => polynomial(other.w, x), "faint muted");
  drawResiduals(sketch, testing, w, "orange");
  sketch.graph((x) => polynomial(w, x), "bold green");
  for (const point of training) sketch.dot(point, "blue");
  for (const point of testing) sketch.dot(point, "hollow orange", 4.5);
  return sketch;
}

/** @param {number[]} train @param {number[]} test @param {number} degree */
function errorCurves(train, test, degree) {
  const logs = [...train, ...test].map(Math.log10);
  const [low, high] = [Math.max(-2, Math.min(-1, ...logs)) - 0.15, Math.max(1, ...logs) + 0.15];
  const sketch = new Sketch("Mean RMS by degree (log scale)", [-1.4, 8.4, low - 0.17 * (high - low), high], FULL, 140);
  sketch.rectangle([degree - 0.35, low], [degree + 0.35, high], "wash green");
  for (let power = Math.ceil(low); power < high; power++) {
    sketch.line([[-0.35, power], [7.35, power]], "grid");
    sketch.label([-0.45, power], String(10 ** power), "small muted end");
  }
  sketch.line([[-0.35, low], [7.35, low]], "axis");
  sketch.xTicks(DEGREES, low);
  for (const [name, errors, tone] of /** @type {const} */ ([["train", train, "blue"], ["test", test, "orange"]])) {
    // A curve through every training point has no error, and 0 has no logarithm: it rests on the axis.
    const points = errors.map((error, d) => [d, Math.max(low, Math.log10(error))]);
    sketch.line(points, tone);
    for (const point of points) sketch.dot(point, name === "test" ? `hollow ${tone}` : tone, 3);
    sketch.label(points[points.length - 1], name, `small start ${tone}`, [9, 0]);
  }
  return sketch;
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ degree, k, fold }) {
  const table = tables[k] ??= DEGREES.map((d) => range(Number(k)).map((f) => trial(Number(k), f, d)));
  const train = table.map((trials) => mean(trials.map((each) => each.train)));
  const test = table.map((trials) => mean(trials.map((each) => each.test)));
  const best = test.indexOf(Math.min(...test));
  const shown = table[degree][fold - 1];

  let verdict = `Degree ${best} has the lowest mean testing RMS: choose it.`;
  if (degree < best) verdict = "Underfitting: the curve is too stiff even for the points that it trains on.";
  if (degree > best) verdict = "Overfitting: it trains better than a simpler curve, and tests worse.";
  return {
    panels: [fits(table[degree], fold - 1), errorCurves(train, test, degree)],
    readings: {
      train: [`Fold ${fold}, train RMS`, shown.train, "blue"],
      test: [`Fold ${fold}, test RMS`, shown.test, "orange"],
      meanTrain: ["Mean train RMS", train[degree], "blue"],
      meanTest: ["Mean test RMS", test[degree], "orange"],
    },
    verdict,
  };
}
