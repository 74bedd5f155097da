/** One point's pull on a fitted line, its RMS error and its mean absolute error. */

import { dot, fitPolynomial, mean, polynomial, rms } from "./frame/arithmetic.js";
import { format } from "./frame/readout.js";
import { drawSquaredResiduals } from "./frame/scenery.js";
import { FULL, Sketch } from "./frame/sketch.js";

const OTHERS = [[1, 1], [2, 2], [3, 1.5], [4, 2.5], [5, 2], [7, 2.5], [8, 3.5], [9, 3]];
const OUTLIER_X = 6;
const unpulled = fitPolynomial(OTHERS, 1).w;

export const start = { height: 6.5 };
export const controls = /** @type {never[]} */ ([]);
export const presets = { "No outlier": { height: 2.5 } };

/** @param {[string, number, string][]} errors */
function bars(errors) {
  const sketch = new Sketch("Two measures of the same residuals", [-1, 2, -0.7, 1.7], FULL, 62);
  errors.forEach(([name, error, tone], i) => {
    sketch.rectangle([0, 0.7 - i], [error, 1.3 - i], `solid ${tone}`);
    sketch.label([0, 1 - i], name, `small end ${tone}`, [-7, 0]);
    sketch.label([error, 1 - i], format(error), "small start ink", [6, 0]);
  });
  return sketch;
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ height }) {
  const outlier = [OUTLIER_X, height];
  const points = [outlier, ...OTHERS];
  const { w, e } = fitPolynomial(points, 1);
  const absolute = mean(e.map(Math.abs));
  const share = 100 * e[0] ** 2 / dot(e, e);

  const sketch = new Sketch("A line fitted with an outlier", [-0.8, 10, -0.8, 8]).grid();
  sketch.xTicks([2, 4, 6, 8]);
  sketch.yTicks([2, 4, 6]);
  drawSquaredResiduals(sketch, points, w);
  sketch.graph((x) => polynomial(unpulled, x), "thin dashed muted");
  sketch.graph((x) => polynomial(w, x), "bold green");
  for (const point of OTHERS) sketch.dot(point, "ink");
  sketch.handle({
    label: "Height of the outlier",
    at: outlier,
    value: height,
    tone: "blue",
    step: 0.25,
    within: [OUTLIER_X, OUTLIER_X, 0, 7.5],
    move: ([, height]) => ({ height }),
  });
  return {
    panels: [sketch, bars([["RMS", rms(e), "orange"], ["Mean absolute", absolute, "purple"]])],
    readings: {
      residual: ["Its residual", e[0], "blue"],
      rms: ["RMS error", rms(e), "orange"],
      absolute: ["Mean absolute error", absolute, "purple"],
    },
    verdict: `This one point of ${points.length} makes ${Math.round(share)}% of the squared error.`,
  };
}
