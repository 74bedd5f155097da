/** Five values, centred and then scaled, on three number lines of one scale. */

import { mean, norm, scale, TINY } from "./frame/arithmetic.js";
import { FULL, Sketch } from "./frame/sketch.js";

export const start = { u: [1, 3, 4, 5, 7], divisor: "m − 1 (sample)" };
export const controls = [{ key: "divisor", label: "Divide by", options: [start.divisor, "m (NumPy)"] }];
export const presets = {
  "Shifted by 1": { u: start.u.map((x) => x + 1) },
  "Halved": { u: scale(0.5, start.u) },
  "All equal": { u: start.u.map(() => 4) },
};

/**
 * Each value has a lane of its own, so equal values can be told apart. The band is one deviation each side of the mean.
 * @param {string} title @param {number[]} values @param {number} deviation @param {string} tone @param {number} height
 */
function numberLine(title, values, deviation, tone, height) {
  const sketch = new Sketch(title, [-7, 9, -140 / (height - 20), 6.2], FULL, height);
  const centre = values.length ? mean(values) : 0;
  sketch.rectangle([centre - deviation, 0], [centre + deviation, 6.2], `wash ${tone}`);
  sketch.line([[-7, 0], [9, 0]], "axis");
  sketch.line([[0, 0], [0, 6.2]], "axis");
  sketch.line([[centre, 0], [centre, 6.2]], `thin dashed ${tone}`);
  sketch.xTicks([-6, -4, -2, 0, 2, 4, 6, 8]);
  values.forEach((x, i) => {
    sketch.line([[centre, 5 - i], [x, 5 - i]], `thin ${tone}`);
    sketch.dot([x, 5 - i], tone);
  });
  return sketch;
}

/** @param {typeof start} state @returns {import("./frame/types.js").Scene} */
export function draw({ u, divisor }) {
  const centered = u.map((x) => x - mean(u));
  const std = norm(centered) / Math.sqrt(u.length - Number(divisor === start.divisor));
  const isConstant = std < TINY;
  const z = isConstant ? [] : scale(1 / std, centered);

  const data = numberLine("The data u", u, std, "blue", 150);
  u.forEach((x, i) =>
    data.handle({
      label: `Value ${i + 1}`,
      at: [x, 5 - i],
      value: x,
      tone: "blue",
      step: 0.5,
      within: [0, 8, 0, 6],
      move: ([to]) => ({ u: u.with(i, to) }),
    })
  );
  const scaled = numberLine("Then divide by the deviation", z, isConstant ? 0 : 1, "green", 84);
  if (isConstant) scaled.label([0.5, 3], "no z-scores", "muted start");
  return {
    panels: [data, numberLine("Subtract the mean", centered, std, "orange", 84), scaled],
    readings: {
      u: ["u", u, "blue"],
      mean: ["Mean", mean(u)],
      std: ["Deviation", std],
      centered: ["Zero-mean form", centered, "orange"],
      z: ["z", isConstant ? "none" : z, "green"],
    },
    verdict: isConstant
      ? "A constant vector cannot be standardized: its deviation is 0."
      : "Whatever you drag, z has mean 0 and deviation 1.",
  };
}
