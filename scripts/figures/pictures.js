/** The picture that opens each topic's page. A sketch's title is its alt text. */

import { descend, drawValley } from "../../docs/assets/figures/descent.js";
import {
  add,
  apply,
  fitPolynomial,
  polynomial,
  range,
  rms,
  transpose,
} from "../../docs/assets/figures/frame/arithmetic.js";
import { drawResiduals, letterF } from "../../docs/assets/figures/frame/scenery.js";
import { circle, Sketch } from "../../docs/assets/figures/frame/sketch.js";

/** @type {(alt: string) => Sketch} */
const canvas = (alt) => new Sketch(alt, [0, 16, 0, 7]);

/** The arrow from "before", on the left, to "after". @param {Sketch} sketch @param {number} x */
function becomes(sketch, x) {
  sketch.arrow([x - 0.9, 3.5], [x + 0.9, 3.5], "thin muted");
  sketch.label([x, 4.3], "A", "name ink");
}

/** @param {Sketch} sketch @param {number[]} origin @param {number[][]} vectors @param {string[]} names */
function pair(sketch, origin, vectors, names) {
  vectors.forEach((vector, i) => {
    const tone = ["blue", "orange"][i];
    sketch.arrow(origin, add(origin, vector), `bold ${tone}`);
    sketch.label(add(origin, vector), names[i], `name ${tone}`, [4 * vector[0], 14]);
  });
}

function matrixBasics() {
  const sketch = canvas(
    "A matrix slants a letter F. The two unit arrows along its sides land on the matrix’s columns.",
  );
  const before = { x: 1.5, matrix: [[2.6, 0], [0, 2.6]] };
  const after = { x: 9, matrix: [[3.4, 1.6], [0.7, 2.5]] };
  for (const { x, matrix } of [before, after]) {
    sketch.shape(letterF(matrix).map((point) => add([x, 1.2], point)), "pale green");
    pair(sketch, [x, 1.2], transpose(matrix), ["", ""]);
  }
  sketch.label([12.7, 1.9], "column 1", "small start blue");
  sketch.label([10.1, 3.9], "column 2", "small end orange");
  becomes(sketch, 6.4);
  return sketch;
}

function gradientDescent() {
  const alt = "Oval level curves of a cost. A path of ever shorter steps crosses them and bends towards the minimum.";
  const sketch = new Sketch(alt, [-6.5, 8.5, -2.4, 4.4]);
  const from = [-2.8, 1];
  drawValley(sketch, descend({ from, rate: 0.3, steps: 18 }), 5);
  sketch.label(from, "start", "small end orange", [-8, -4]);
  sketch.line([[1.4, 1.2], [5.2, 2.8]], "thin muted");
  sketch.label([5.4, 2.9], "least cost", "small start ink");
  return sketch;
}

function diagonalization() {
  const sketch = canvas("A matrix doubles one eigenvector and halves another. Each stays on its own line.");
  const [first, second] = [[2, 0.6], [0.9, 2.6]];
  const before = { x: 1.6, a: 1, b: 1, names: ["v₁", "v₂"] };
  const after = { x: 9.8, a: 2, b: 0.5, names: ["2v₁", "½v₂"] };
  for (const { x, a, b, names } of [before, after]) {
    /** @type {(s: number, t: number) => number[]} */
    const at = (s, t) => [x + s * first[0] + t * second[0], 1.4 + s * first[1] + t * second[1]];
    sketch.shape([at(0, 0), at(a, 0), at(a, b), at(0, b)], "wash green");
    sketch.line([at(-0.5, 0), at(a + 0.7, 0)], "thin dashed blue");
    sketch.line([at(0, -0.35), at(0, 1.8)], "thin dashed orange");
    sketch.arrow(at(0, 0), at(a, 0), "bold blue");
    sketch.arrow(at(0, 0), at(0, b), "bold orange");
    sketch.label(at(a, 0), names[0], "name blue", [2, -15]);
    sketch.label(at(0, b), names[1], "name end orange", [-8, 3]);
  }
  becomes(sketch, 6.9);
  return sketch;
}

function standardization() {
  const sketch = canvas("Five values spread around 60 are shifted and squeezed, in the same pattern, to lie around 0.");
  const zs = [-1.4, -0.5, 0.1, 0.6, 1.2];
  for (const z of zs) sketch.line([[10 + 3.5 * z, 5.2], [4.5 + 1.7 * z, 1.8]], "faint muted");
  const before = { y: 5.2, centre: 10, spread: 3.5, tone: "blue", ticks: ["45", "60", "75"], side: 18 };
  const after = { y: 1.8, centre: 4.5, spread: 1.7, tone: "green", ticks: ["−1", "0", "1"], side: -18 };
  for (const { y, centre, spread, tone, ticks, side } of [before, after]) {
    sketch.rectangle([centre - spread, y - 0.45], [centre + spread, y + 0.45], `wash ${tone}`);
    sketch.line([[0.5, y], [15.5, y]], "axis");
    ticks.forEach((tick, i) => sketch.label([centre + (i - 1) * spread, y], tick, `small ${tone}`, [0, side]));
    for (const z of zs) sketch.dot([centre + spread * z, y], tone);
  }
  sketch.label([0.5, 5.8], "data", "start blue");
  sketch.label([15.5, 1.2], "z-scores", "end green");
  return sketch;
}

function projection() {
  const sketch = canvas(
    "A vector c rises from a plane. Its shadow p lies in the plane, and the error e stands upright from p to c.",
  );
  const [origin, p, c] = [[4.5, 1.4], [10.5, 2], [10.5, 6.4]];
  sketch.shape([[0.8, 0.3], [12, 0.3], [15.2, 3.3], [4, 3.3]], "pale green");
  sketch.corner(p, c, origin);
  sketch.arrow(origin, p, "bold green");
  sketch.arrow(p, c, "bold orange");
  sketch.arrow(origin, c, "bold blue");
  sketch.label([7.3, 4.7], "c", "name blue");
  sketch.label([8, 1.1], "p", "name green");
  sketch.label([11.2, 4.4], "e", "name orange");
  return sketch;
}

function regression() {
  const sketch = canvas("A line runs through a cloud of points. Each point is joined to it by a vertical residual.");
  const points = [1, 2.9, 1.7, 4.3, 2.9, 5.6, 4.2, 6.2].map((y, i) => [1.7 + 1.8 * i, y]);
  const { w } = fitPolynomial(points, 1);
  sketch.line([[0.5, 6.7], [0.5, 0.3], [15.5, 0.3]], "axis");
  drawResiduals(sketch, points, w, "orange");
  sketch.line([0.9, 15.2].map((x) => [x, polynomial(w, x)]), "bold green");
  for (const point of points) sketch.dot(point, "blue");
  sketch.label([6.8, 3.9], "residual", "small end orange");
  return sketch;
}

function rmsError() {
  const sketch = canvas(
    "Four residuals drawn as squares of different sizes, beside one square of their mean area. Its side is the RMS error.",
  );
  const residuals = [1, 3.8, 0.7, 1.8];
  let x = 0.3;
  for (const side of residuals) {
    sketch.rectangle([x, 1.8], [x + side, 1.8 + side], "pale orange");
    x += side + 0.3;
  }
  const side = rms(residuals);
  sketch.arrow([9.2, 2.9], [11, 2.9], "thin muted");
  sketch.rectangle([11.7, 1.8], [11.7 + side, 1.8 + side], "pale blue");
  sketch.line([[11.7 + side, 1.8], [11.7 + side, 1.8 + side]], "bold blue");
  sketch.label([11.7 + side, 2.9], "RMS", "start blue", [6, 0]);
  sketch.label([4.4, 0.9], "squared residuals", "small orange");
  sketch.label([11.7 + side / 2, 0.9], "their mean", "small blue");
  return sketch;
}

function crossValidation() {
  const sketch = canvas(
    "The data cut into four folds, four times over. Each time a different fold tests and the other three train.",
  );
  for (const fit of range(4)) {
    const y = 5.9 - 1.6 * fit;
    sketch.label([0.4, y], `fit ${fit + 1}`, "small start muted");
    for (const fold of range(4)) {
      const x = 4 + 3.3 * fold;
      sketch.rectangle([x - 1.5, y - 0.62], [x + 1.5, y + 0.62], fold === fit ? "pale orange" : "wash blue");
      sketch.label([x, y], fold === fit ? "test" : "train", fold === fit ? "plain orange" : "plain blue");
    }
  }
  return sketch;
}

function svd() {
  const sketch = canvas(
    "A matrix takes a circle to an ellipse, and two perpendicular radii to the ellipse’s two half-axes.",
  );
  const before = { centre: [2.5, 3.3], matrix: [[1.27, -1.27], [1.27, 1.27]], names: ["v₁", "v₂"] };
  const after = { centre: [10.9, 3.3], matrix: [[3.2, -0.35], [1, 1.12]], names: ["σ₁u₁", "σ₂u₂"] };
  for (const { centre, matrix, names } of [before, after]) {
    sketch.shape(circle(1).map((point) => add(centre, apply(matrix, point))), "pale green");
    const [a, b] = transpose(matrix);
    sketch.corner(centre, add(centre, a), add(centre, b));
    pair(sketch, centre, [a, b], names);
  }
  becomes(sketch, 5.9);
  return sketch;
}

export const PICTURES = {
  "matrix-basics": matrixBasics,
  "gradient-descent": gradientDescent,
  diagonalization,
  standardization,
  projection,
  regression,
  "rms-error": rmsError,
  "cross-validation": crossValidation,
  svd,
};
