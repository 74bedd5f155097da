/** Gradient descent on the cost of a line through four points. */

import {
  add,
  apply,
  dot,
  leastSquares,
  norm,
  scale,
  singularTriples,
  subtract,
  transpose,
} from "./frame/arithmetic.js";
import { format } from "./frame/readout.js";
import { circle, FULL, Sketch } from "./frame/sketch.js";

const X = [[1, -1], [1, 1], [1, 2], [1, 2]];
const y = [0, 2, 2, 4];
const m = y.length;
const best = leastSquares(X, y).w;
const axes = singularTriples(X);
/** 2/λ for the largest eigenvalue λ of XᵀX/m. */
const RATE_LIMIT = 2 * m / axes[0].sigma ** 2;

export const start = { from: [-3, 0.5], rate: 0.5, steps: 8 };
export const controls = [
  { key: "rate", label: "Learning rate α", min: 0.02, max: 0.8, step: 0.02 },
  { key: "steps", label: "Steps", min: 1, max: 20, step: 1 },
];
export const presets = { "Too small": { rate: 0.04 }, "Too large": { rate: 0.72 } };

/** @type {(theta: number[]) => number[]} */
const misses = (theta) => subtract(apply(X, theta), y);
/** @type {(theta: number[]) => number} */
const cost = (theta) => dot(misses(theta), misses(theta)) / (2 * m);

/** @param {typeof start} state */
export function descend({ from, rate, steps }) {
  const path = [from];
  for (let k = 0; k < steps; k++) path.push(subtract(path[k], scale(rate / m, apply(transpose(X), misses(path[k])))));
  return path;
}

/** The cost's level curves, shaded deeper towards the minimum. @param {Sketch} sketch @param {number[][]} path */
export function drawValley(sketch, path, levels = 8) {
  const stretch = transpose(axes.map(({ sigma, v }) => scale(1 / sigma, v)));
  for (let level = levels; level > 0; level--) {
    sketch.shape(circle(1.3 * level).map((point) => add(best, apply(stretch, point))), "contour blue");
  }
  // A diverging path is cut once it is far out of sight.
  const seen = path.filter((theta) => norm(theta) < 50);
  sketch.line(seen, "orange");
  sketch.dot(best, "hollow ink", 5);
  for (const theta of seen) sketch.dot(theta, "orange", 3);
}

/** @param {number[]} costs */
function history(costs) {
  const [steps, top] = [costs.length - 1, Math.max(...costs)];
  const sketch = new Sketch("Cost J after each step", [-0.23 * steps, 1.05 * steps, -0.3 * top, 1.15 * top], FULL, 88);
  const points = costs.map((J, k) => [k, J]);
  sketch.line([[0, top], [0, 0], [steps, 0]], "axis");
  sketch.xTicks([0, steps]);
  sketch.yTicks([0]);
  sketch.label([0, top], top.toPrecision(3).replace("+", ""), "small muted end", [-6, 0]);
  sketch.line(points, "orange");
  for (const point of points) sketch.dot(point, "orange", 3);
  return sketch;
}

/** @param {number} rate @param {number[]} costs */
function diagnosis(rate, costs) {
  const [before, last] = costs.slice(-2);
  if (costs[0] - cost(best) < 1e-9) return "The start is the minimum: the gradient is zero, so θ stays there.";
  if (rate > RATE_LIMIT) {
    return last > before
      ? "Diverging: each step overshoots by more than the last, and the cost climbs."
      : "The cost falls for now, but at this rate any overshoot across the valley grows.";
  }
  if (last - cost(best) < 0.005) return `Converged, near enough: the least cost is ${format(cost(best))}.`;
  return rate > RATE_LIMIT / 2
    ? "Converging. At this rate a step across the valley overshoots, by less each time."
    : "Converging, with no overshoot, but not there yet.";
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw(state) {
  const path = descend(state);
  const costs = path.map(cost);
  const map = new Sketch("The cost, seen from above", [-4, 5, -2.2, 4.2]).grid(100);
  drawValley(map, path);
  map.xTicks([-2, 2, 4]);
  map.yTicks([-1, 3]);
  map.label([5, 0], "θ₀", "name muted", [-12, 11]);
  map.label([0, 4.2], "θ₁", "name muted", [13, -12]);
  map.label(best, "minimum", "small ink start", [10, 4]);
  map.handle({ label: "Starting θ", at: state.from, tone: "orange", step: 0.25, move: (from) => ({ from }) });
  return {
    panels: [map, history(costs)],
    readings: {
      from: ["Start", state.from],
      theta: [`θ after step ${state.steps}`, path[state.steps], "orange"],
      cost: ["J(θ)", costs[state.steps], "orange"],
      best: ["Best θ", best],
    },
    verdict: diagnosis(state.rate, costs),
  };
}
