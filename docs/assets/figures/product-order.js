/** AB against BA, on a letter F. */

import { multiply, norm, subtract, TINY } from "./frame/arithmetic.js";
import { IDENTITY, letterF } from "./frame/scenery.js";
import { HALF, Sketch } from "./frame/sketch.js";

export const start = { A: [[0, -1], [1, 0]], B: [[1, 1], [0, 1]] };
export const controls = /** @type {never[]} */ ([]);
export const presets = {
  "Two stretches": { A: [[1.5, 0], [0, 1]], B: [[1, 0], [0, 0.5]] },
  "Turn and mirror": { B: [[-1, 0], [0, 1]] },
};

/** @param {string} title @param {number[][]} matrix @param {string} tone @param {number} reach */
function panel(title, matrix, tone, reach) {
  const sketch = new Sketch(title, [-reach, reach, -reach, reach], HALF).grid();
  sketch.shape(letterF(matrix), tone);
  return sketch;
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ A, B }) {
  const [AB, BA] = [multiply(A, B), multiply(B, A)];
  const left = panel("A alone", A, "pale blue", 2.7);
  const right = panel("B alone", B, "pale orange", 2.7);
  left.columns("A", A, ["blue", "blue"], 0.5, 2);
  right.columns("B", B, ["orange", "orange"], 0.5, 2);
  const reach = Math.max(2.5, ...[AB, BA].flatMap(letterF).flat().map(Math.abs)) + 0.2;
  const products = [
    panel("AB: first B, then A", AB, "green", reach),
    panel("BA: first A, then B", BA, "purple", reach),
  ];
  for (const sketch of products) sketch.shape(letterF(IDENTITY), "ghost");
  return {
    panels: [left, right, ...products],
    readings: { A: ["A", A, "blue"], B: ["B", B, "orange"], AB: ["AB", AB, "green"], BA: ["BA", BA, "purple"] },
    verdict: norm(subtract(AB.flat(), BA.flat())) < TINY
      ? "AB = BA: this pair commutes."
      : "AB ≠ BA: for this pair the order matters.",
  };
}
