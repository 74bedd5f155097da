/** c, its projection p and the error e, over a plane in three dimensions. */

import { add, apply, clamp, dot, leastSquares, norm, scale, TINY, transpose, unit } from "./frame/arithmetic.js";
import { circle, Sketch } from "./frame/sketch.js";

const A = [[1, 0], [1, 1], [0, 1]];
/** Orthonormal: two directions in the plane, then its normal. In these coordinates the plane is the floor. */
const FLOOR = [[1, 1, 0], [-1, 1, 2], [1, -1, 1]].map(unit);
const RADIUS = 4.6;
const TILT = 0.45;

export const start = { c: [4, 1, 3], turn: 0 };
export const controls = [{ key: "turn", label: "Turn the view", min: -180, max: 180, step: 5 }];
export const presets = { "c in the plane": { c: [2, 3, 1] }, "c perpendicular": { c: [2, -2, 2] } };

/** Coordinates across the view, into it and up from the floor. @param {number} turn In degrees. */
function viewpoint(turn) {
  const angle = (turn + 45) * Math.PI / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]].map((row) => apply(transpose(FLOOR), row));
}

/** @type {(place: number[]) => number[]} */
const flatten = ([across, deep, up]) => [across, deep * Math.sin(TILT) + up * Math.cos(TILT)];

/**
 * The c at a place in the view, kept over the disc and rounded so that the readout shows it exactly.
 * @param {number[][]} view @param {number[]} place
 */
function vectorAt(view, [across, deep, up]) {
  const foot = scale(Math.min(1, (RADIUS - 0.3) / norm([across, deep])), [across, deep]);
  return apply(transpose(view), [...foot, clamp(up, -1.8, 3.8)]).map((x) => Math.round(20 * x) / 20);
}

/** Lines of whole-number weights. @param {Sketch} sketch @param {(vector: number[]) => number[]} see */
function drawLattice(sketch, see) {
  const [a1, a2] = transpose(A);
  for (const [along, other] of [[unit(a1), a2], [unit(a2), a1]]) {
    for (let k = -3; k <= 3; k++) {
      const middle = scale(k, add(other, scale(-dot(other, along), along)));
      const half = Math.sqrt(RADIUS ** 2 - dot(middle, middle));
      sketch.line([-half, half].map((t) => see(add(middle, scale(t, along)))), "faint green");
    }
  }
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ c, turn }) {
  const { w, p, e } = leastSquares(A, c);
  const view = viewpoint(turn);
  /** @type {(vector: number[]) => number[]} */
  const see = (vector) => flatten(apply(view, vector));
  const [, deep, up] = apply(view, c);

  const sketch = new Sketch("c = p + e, over a plane in 3D", [-5.1, 5.1, -3.8, 5.6]);
  sketch.shape(circle(RADIUS).map(([x, y]) => flatten([x, y, 0])), "contour green");
  drawLattice(sketch, see);
  sketch.label([0, -2.6], "column space of A", "small green");
  transpose(A).forEach((column, j) => sketch.vector(see(column), "a" + "₁₂"[j], "thin ink", 11));
  if (norm(e) > 0.5 && norm(p) > 0.5) sketch.corner(see(p), see(c), [0, 0]);
  sketch.arrow([0, 0], see(p), "bold green");
  sketch.arrow(see(p), see(c), up < 0 ? "dashed orange" : "bold orange");
  sketch.arrow([0, 0], see(c), up < -TINY ? "dashed blue" : "bold blue");
  sketch.label(see(c), "c", "name blue", [-12, up < -TINY ? -17 : 17]);
  sketch.label(see(p), "p", "name green", [12, up < -TINY ? 17 : -17]);
  if (norm(e) > 0.5) sketch.label(see(add(p, scale(0.5, e))), "e", "name orange", [11, 0]);
  sketch.handle({
    label: "Projection p",
    at: see(p),
    value: p,
    tone: "green",
    move: ([x, y]) => ({ c: vectorAt(view, [x, y / Math.sin(TILT), up]) }),
  });
  sketch.handle({
    label: "Vector c",
    at: see(c),
    value: c,
    tone: "blue",
    move: ([x, y]) => ({ c: vectorAt(view, [x, deep, (y - deep * Math.sin(TILT)) / Math.cos(TILT)]) }),
  });

  let verdict = "p is the nearest point to c, so e is perpendicular to the plane.";
  if (norm(p) < TINY) verdict = "c is perpendicular to the plane, so p = 0 and e = c.";
  if (norm(e) < TINY) verdict = "c is in the plane already, so p = c and e = 0.";
  return {
    panels: [sketch],
    readings: {
      c: ["c", c, "blue"],
      w: ["w", w],
      p: ["p = Aw", p, "green"],
      e: ["e = c − p", e, "orange"],
      Ate: ["Aᵀe", apply(transpose(A), e)],
      A: ["A", A],
    },
    verdict,
  };
}
