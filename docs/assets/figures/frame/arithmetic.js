/** Floating-point linear algebra for small arrays. A matrix is a list of rows. */

/** @typedef {number[]} Vector */
/** @typedef {number[][]} Matrix */

/** Anything smaller is round-off: the figures' numbers are all near 1. */
export const TINY = 1e-9;

/** @type {(count: number) => number[]} */
export const range = (count) => [...Array(count).keys()];
/** @type {(from: number, to: number, count: number) => number[]} */
export const spaced = (from, to, count) => range(count).map((i) => from + (to - from) * i / (count - 1));
/** @type {(x: number, low: number, high: number) => number} */
export const clamp = (x, low, high) => Math.min(high, Math.max(low, x));
/** @type {(u: Vector) => number} */
export const sum = (u) => u.reduce((total, x) => total + x, 0);
/** @type {(u: Vector) => number} */
export const mean = (u) => sum(u) / u.length;
/** @type {(u: Vector) => number} */
export const norm = (u) => Math.hypot(...u);
/** @type {(u: Vector) => number} */
export const rms = (u) => norm(u) / Math.sqrt(u.length);
/** @type {(u: Vector, v: Vector) => number} */
export const dot = (u, v) => sum(u.map((x, i) => x * v[i]));
/** @type {(u: Vector, v: Vector) => Vector} */
export const add = (u, v) => u.map((x, i) => x + v[i]);
/** @type {(u: Vector, v: Vector) => Vector} */
export const subtract = (u, v) => u.map((x, i) => x - v[i]);
/** @type {(factor: number, u: Vector) => Vector} */
export const scale = (factor, u) => u.map((x) => factor * x);
/** The zero vector stays zero. @type {(u: Vector) => Vector} */
export const unit = (u) => scale(norm(u) < TINY ? 0 : 1 / norm(u), u);
/** @type {(u: Vector) => Vector} */
export const quarterTurn = ([x, y]) => [-y, x];
/** @type {(A: Matrix) => Matrix} */
export const transpose = (A) => A[0].map((_, j) => A.map((row) => row[j]));
/** @type {(A: Matrix, x: Vector) => Vector} */
export const apply = (A, x) => A.map((row) => dot(row, x));
/** @type {(A: Matrix, B: Matrix) => Matrix} */
export const multiply = (A, B) => A.map((row) => apply(transpose(B), row));

/**
 * One triple Av = σu for each column of A, largest σ first; u is zero where σ is.
 * Jacobi's method turns pairs of columns until all are orthogonal, so the ill-conditioned AᵀA is never formed.
 * @param {Matrix} A
 */
export function singularTriples(A) {
  const images = transpose(A);
  const vs = images.map((_, i) => images.map((_, j) => Number(i === j)));
  const pairs = images.flatMap((_, j) => range(j).map((i) => [i, j]));
  for (let sweep = 0; sweep < 12; sweep++) {
    for (const [i, j] of pairs) {
      const overlap = dot(images[i], images[j]);
      if (Math.abs(overlap) <= 1e-14 * norm(images[i]) * norm(images[j])) continue;
      const angle = Math.atan(2 * overlap / (dot(images[i], images[i]) - dot(images[j], images[j]))) / 2;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (const columns of [images, vs]) {
        [columns[i], columns[j]] = multiply([[cos, sin], [-sin, cos]], [columns[i], columns[j]]);
      }
    }
  }
  return images.map((image, i) => ({ sigma: norm(image), u: unit(image), v: vs[i] })).sort((a, b) => b.sigma - a.sigma);
}

/**
 * The best fit to Aw ≈ c. With dependent columns, w is the shortest of the best weights.
 * @param {Matrix} A
 * @param {Vector} c
 */
export function leastSquares(A, c) {
  const triples = singularTriples(A).filter(({ sigma }) => sigma > TINY);
  const w = triples.reduce((w, { sigma, u, v }) => add(w, scale(dot(u, c) / sigma, v)), scale(0, A[0]));
  const p = apply(A, w);
  return { w, p, e: subtract(c, p), rank: triples.length };
}

/** The row of a polynomial's design matrix: 1, x, x², … @type {(x: number, degree: number) => Vector} */
const powers = (x, degree) => range(degree + 1).map((power) => x ** power);
/** @type {(w: Vector, x: number) => number} */
export const polynomial = (w, x) => dot(w, powers(x, w.length - 1));

/** @type {(points: Vector[], degree: number) => ReturnType<typeof leastSquares>} */
export const fitPolynomial = (points, degree) =>
  leastSquares(points.map(([x]) => powers(x, degree)), points.map(([, y]) => y));
