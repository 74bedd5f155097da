/** A vector to drag until the matrix keeps it on its own line. */

import { apply, dot, norm, quarterTurn, TINY } from "./frame/arithmetic.js";
import { format } from "./frame/readout.js";
import { Sketch } from "./frame/sketch.js";

/** @type {Record<string, number[][]>} */
const MATRICES = {
  "General": [[1, 1], [2, 0]],
  "Symmetric": [[1.5, 0.5], [0.5, 1.5]],
  "Singular": [[1, -1], [-0.5, 0.5]],
  "Shear": [[1, 1], [0, 1]],
  "Quarter turn": [[0, -1], [1, 0]],
};

export const start = { matrix: "General", v: [2, -0.5] };
export const controls = [{ key: "matrix", label: "Matrix A", options: Object.keys(MATRICES) }];
export const presets = {};

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ matrix, v }) {
  const A = MATRICES[matrix];
  const Av = apply(A, v);
  const [along, across] = [dot(v, Av), dot(quarterTurn(v), Av)];
  const isZero = norm(v) < TINY;
  const found = !isZero && Math.abs(across) < TINY;
  const eigenvalue = found ? along / dot(v, v) : "none";

  const sketch = new Sketch("A vector v and its image Av", [-4.8, 4.8, -4.8, 4.8]).grid();
  sketch.span(v, found ? "band green" : "thin dashed blue");
  sketch.vector(Av, "Av", found ? "bold green" : "bold orange");
  sketch.vector(v, "", "bold blue");
  sketch.label(v, "v", "name blue", v[0] * v[1] > 0 ? [15, -15] : [15, 15]);
  sketch.handle({ label: "Vector v", at: v, tone: "blue", step: 0.25, within: [-2, 2, -2, 2], move: (v) => ({ v }) });

  let verdict = `Not an eigenvector: A turns v by ${Math.round(Math.atan2(Math.abs(across), along) * 180 / Math.PI)}°.`;
  if (found) verdict = `An eigenvector! Av is ${format(eigenvalue)} times v, so it stays on v’s line.`;
  if (isZero) verdict = "The zero vector never counts: A0 = λ0 holds for every λ.";
  return {
    panels: [sketch],
    readings: {
      A: ["A", A],
      v: ["v", v, "blue"],
      Av: ["Av", Av, found ? "green" : "orange"],
      eigenvalue: ["λ", eigenvalue],
    },
    verdict,
  };
}
