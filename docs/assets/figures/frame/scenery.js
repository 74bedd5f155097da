/** Drawings that several figures and opening pictures share. */

import { apply, polynomial } from "./arithmetic.js";

/** @import { Point, Sketch } from "./sketch.js" */

export const IDENTITY = [[1, 0], [0, 1]];

/** No turn or mirror maps an F to itself, so it shows all that a matrix does. */
const XS = [0, 0.3, 0.3, 0.8, 0.8, 0.3, 0.3, 1, 1, 0];
const YS = [0, 0, 0.6, 0.6, 0.9, 0.9, 1.2, 1.2, 1.5, 1.5];

/** @type {(matrix: number[][]) => Point[]} */
export const letterF = (matrix) => XS.map((x, i) => apply(matrix, [x, YS[i]]));

/**
 * The vertical gaps between points and a polynomial.
 * @param {Sketch} sketch @param {Point[]} points @param {number[]} w @param {string} style
 */
export function drawResiduals(sketch, points, w, style) {
  for (const [x, y] of points) sketch.line([[x, y], [x, polynomial(w, x)]], style);
}

/**
 * A square on each residual from a line, lying away from the line.
 * @param {Sketch} sketch @param {Point[]} points @param {number[]} w
 */
export function drawSquaredResiduals(sketch, points, w) {
  for (const [x, y] of points) {
    const gap = y - polynomial(w, x);
    sketch.rectangle([x, y - gap], [w[1] > 0 ? x - gap : x + gap, y], "wash orange");
  }
  drawResiduals(sketch, points, w, "orange");
}
