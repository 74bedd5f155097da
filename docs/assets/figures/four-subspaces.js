/** The four subspaces of a 2×2 matrix, and what it does to the two parts of a vector. */

import { add, apply, dot, norm, scale, subtract, TINY } from "./frame/arithmetic.js";
import { Sketch } from "./frame/sketch.js";
import { fullSvd } from "./frame/svd.js";

/** @type {Record<string, number[][]>} */
const MATRICES = {
  "Rank 1": [[2, 1], [2, 1]],
  "Rank 1, symmetric": [[1, -1], [-1, 1]],
  "Rank 2": [[2, 1], [-1, 1]],
  "Rank 0": [[0, 0], [0, 0]],
};

export const start = { matrix: "Rank 1", x: [0.75, 1.75] };
export const controls = [{ key: "matrix", label: "Matrix A", options: Object.keys(MATRICES) }];
export const presets = {};

/**
 * A plane split into the span of the first `rank` singular vectors and the span of the rest.
 * @param {Sketch} sketch @param {number[][]} basis @param {number} rank @param {string[]} names @param {string[]} tones
 */
function drawSplit(sketch, basis, rank, names, tones) {
  const [left, right, bottom, top] = sketch.box;
  [basis.slice(0, rank), basis.slice(rank)].forEach((vectors, i) => {
    if (vectors.length === 0) sketch.dot([0, 0], tones[i], 5);
    if (vectors.length === 2) sketch.rectangle([left, bottom], [right, top], `wash ${tones[i]}`);
    if (vectors.length !== 1) {
      const text = `${names[i]}: ${vectors.length ? "the whole plane" : "only 0"}`;
      return sketch.label([left, bottom], text, `small start ${tones[i]}`, [8, 28 - 16 * i]);
    }
    const [[x, y]] = vectors;
    sketch.span([x, y], `band ${tones[i]}`);
    const distance = Math.min(0.72 * right / Math.abs(x), 0.72 * top / Math.abs(y));
    sketch.label(scale(-Math.sign(y) * distance, [x, y]), names[i], tones[i]);
  });
  const [a, b] = basis.map((v) => scale(-Math.sign(v[1]), v)); // Both downwards, as the labels are.
  if (rank === 1) sketch.corner([0, 0], a, b);
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ matrix, x }) {
  const A = MATRICES[matrix];
  const { us, vs, rank } = fullSvd(A);
  const rowPart = vs.slice(0, rank).reduce((part, v) => add(part, scale(dot(v, x), v)), [0, 0]);
  const nullPart = subtract(x, rowPart);
  const Ax = apply(A, x);

  const inputs = new Sketch("Inputs: split by the columns of V", [-4.6, 4.6, -2.6, 2.6]).grid();
  drawSplit(inputs, vs, rank, ["row space", "null space"], ["blue", "orange"]);
  inputs.vector(rowPart, "", "blue");
  inputs.line([rowPart, x], "dashed orange");
  inputs.vector(x, "", "ink");
  inputs.label(x, "x", "name ink", [-20, 4]);
  inputs.handle({ label: "Vector x", at: x, tone: "ink", step: 0.25, within: [-2, 2, -2, 2], move: (x) => ({ x }) });

  const outputs = new Sketch("Outputs: split by the columns of U", [-13, 13, -6.8, 6.8]).grid(2);
  drawSplit(outputs, us, rank, ["column space", "left null space"], ["green", "purple"]);
  outputs.vector(Ax, "", "bold green");
  outputs.label(Ax, "Ax", "name green", [22, -6]);
  outputs.dot(Ax, "green", 2);

  let verdict = "Ax is always in the column space. Only the row-space part of x decides where.";
  if (rank === 2) verdict = "Full rank: both null spaces hold only 0, and every output is reached.";
  if (norm(Ax) < TINY) verdict = "x is in the null space, so Ax = 0.";
  return {
    panels: [inputs, outputs],
    readings: {
      A: ["A", A],
      rank: ["Rank", rank],
      x: ["x", x],
      Ax: ["Ax", Ax, "green"],
      rowPart: ["Row-space part", rowPart, "blue"],
      nullPart: ["Null-space part", nullPart, "orange"],
    },
    verdict,
  };
}
