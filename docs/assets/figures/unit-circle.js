/** The unit circle through Vᵀ, Σ and U. */

import { apply, multiply, transpose } from "./frame/arithmetic.js";
import { IDENTITY } from "./frame/scenery.js";
import { circle, HALF, Sketch } from "./frame/sketch.js";
import { fullSvd } from "./frame/svd.js";

export const start = { A: [[0.25, -1], [1.5, -0.75]] };
export const controls = /** @type {never[]} */ ([]);
export const presets = { "Singular": { A: [[1.5, -0.75], [1, -0.5]] }, "Quarter turn": { A: [[0, -1], [1, 0]] } };

const VERDICTS = [
  "Rank 0: both singular values are 0, and the circle shrinks to a point.",
  "Rank 1: σ₂ = 0, so Σ flattens the circle to a segment.",
  "Rank 2: the image of the circle has half-axes σ₁ and σ₂.",
];

/**
 * What a matrix makes of the circle and of v₁ and v₂.
 * @param {string} title @param {number[][]} matrix @param {number[][]} vs @param {string[]} names
 */
function stage(title, matrix, vs, names, reach = 2.2) {
  const sketch = new Sketch(title, [-reach, reach, -reach, reach], HALF).grid();
  sketch.shape(circle(1).map((point) => apply(matrix, point)), "pale green");
  vs.forEach((v, i) => sketch.vector(apply(matrix, v), names[i], ["blue", "orange"][i], 12));
  return sketch;
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ A }) {
  const { us, vs, sigmas, rank } = fullSvd(A);
  const stretched = multiply([[sigmas[0], 0], [0, sigmas[1]]], vs);
  const stretch = stage("3. Σ stretches", stretched, vs, ["", "σ₂"], Math.max(2.2, 1.05 * sigmas[0]));
  stretch.label([sigmas[0] / 2, 0], "σ₁", "name blue", [0, -11]);
  const image = stage("4. U turns", multiply(transpose(us), stretched), vs, []);
  image.columns("A", A, ["purple", "purple"], 0.25, 1.5);
  return {
    panels: [
      stage("1. The unit circle", IDENTITY, vs, ["v₁", "v₂"]),
      stage("2. Vᵀ turns", vs, vs, []),
      stretch,
      image,
    ],
    readings: {
      A: ["A", A, "purple"],
      U: ["U", transpose(us)],
      V: ["V", transpose(vs)],
      sigmas: ["σ₁, σ₂", sigmas],
    },
    verdict: VERDICTS[rank],
  };
}
