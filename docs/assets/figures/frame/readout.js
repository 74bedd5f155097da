/** A figure's numbers, for the eye and for a screen reader. */

/** @import { Scene, Value } from "./types.js" */

const decimal = new Intl.NumberFormat("en", { maximumFractionDigits: 2, signDisplay: "negative", useGrouping: false });

/** @param {Value} value @returns {string} */
export function format(value) {
  if (typeof value === "string") return value;
  if (typeof value === "number") return decimal.format(value).replace("-", "−");
  return `(${value.map(format).join(", ")})`;
}

/** @type {(value: Value) => value is number[][]} */
const isMatrix = (value) => Array.isArray(value) && Array.isArray(value[0]);

/** @param {Value} value */
function valueHtml(value) {
  if (!isMatrix(value)) return format(value);
  const cells = value.flat().map((x) => `<span>${format(x)}</span>`).join(" ");
  return `<span class="fig-matrix" style="--columns:${value[0].length}">${cells}</span>`;
}

/** @param {Scene} scene */
export function readoutHtml({ readings, verdict }) {
  const items = Object.entries(readings).map(([name, [label, value, tone = ""]]) =>
    `<div><dt class="${tone}">${label}</dt><dd data-reading="${name}">${valueHtml(value)}</dd></div>`
  );
  return `<p class="fig-verdict">${verdict}</p><dl>${items.join("")}</dl>`;
}

/** @param {Scene} scene */
export function readoutSpeech({ readings, verdict }) {
  const items = Object.values(readings).map(([label, value]) =>
    `${label}: ${isMatrix(value) ? `rows ${value.map(format).join(" and ")}` : format(value)}.`
  );
  return [verdict, ...items].join(" ");
}
