/** Points to drag under their least-squares line. */

import { dot, fitPolynomial, mean, norm, polynomial, sum, TINY, transpose } from "./frame/arithmetic.js";
import { format } from "./frame/readout.js";
import { drawSquaredResiduals } from "./frame/scenery.js";
import { Sketch } from "./frame/sketch.js";

export const start = { points: [[1, 1], [2, 4], [4, 2.5], [6, 6], [7, 4.5]] };
export const controls = /** @type {never[]} */ ([]);
export const presets = {
  "On a line": { points: start.points.map(([x]) => [x, 1 + x / 2]) },
  "All x equal": { points: start.points.map(([, y]) => [4, y]) },
};

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ points }) {
  const { w, e, rank } = fitPolynomial(points, 1);
  const sketch = new Sketch("A line and its squared residuals", [-0.7, 8.5, -0.7, 7.5]).grid();
  sketch.xTicks([2, 4, 6, 8]);
  sketch.yTicks([2, 4, 6]);
  drawSquaredResiduals(sketch, points, w);
  sketch.graph((x) => polynomial(w, x), rank < 2 ? "dashed green" : "bold green");
  sketch.dot(transpose(points).map(mean), "hollow ink");
  points.forEach((at, i) =>
    sketch.handle({
      label: `Point ${i + 1}`,
      at,
      tone: "blue",
      step: 0.25,
      within: [0, 8, 0, 7],
      move: (to) => ({ points: points.with(i, to) }),
    })
  );

  const line = `c = ${format(w[0])} ${w[1] < -TINY ? "−" : "+"} ${format(Math.abs(w[1]))}x`;
  let verdict = `No line has a smaller total area of squares than ${line}.`;
  if (norm(e) < TINY) verdict = `The line ${line} fits exactly: c is in the column space.`;
  if (rank < 2) verdict = "AᵀA is singular: any line through the means fits as well. This one has the shortest w.";
  return {
    panels: [sketch],
    readings: {
      intercept: ["Intercept", w[0], "green"],
      slope: ["Slope", w[1], "green"],
      sse: ["Total area ‖e‖²", dot(e, e), "orange"],
      e: ["Residuals e", e, "orange"],
      sum: ["Their sum", sum(e)],
    },
    verdict,
  };
}
