/** Static HTML and SVG for a figure or a picture. */

import { format, readoutHtml } from "../../docs/assets/figures/frame/readout.js";
import { FULL } from "../../docs/assets/figures/frame/sketch.js";

/** @import { Sketch } from "../../docs/assets/figures/frame/sketch.js" */
/** @import { Control, Figure, State } from "../../docs/assets/figures/frame/types.js" */

/** @param {Sketch} sketch */
export function svg(sketch) {
  const [left, , , top] = sketch.box;
  /** The small bias keeps exact halves from rounding differently on another machine. @param {number[]} point */
  const pixels = (point) => {
    const [x, y] = sketch.pixelsBetween([left, top], point);
    return [x, -y].map((value) => Math.round(10 * value + 1e-6) / 10);
  };
  /** @type {(dot: Sketch["dots"][0]) => string} */
  const circle = ({ at, radius, style }) => {
    const [x, y] = pixels(at);
    return `<circle class="${style}" cx="${x}" cy="${y}" r="${radius}"/>`;
  };
  return [
    `<svg viewBox="0 0 ${sketch.width} ${sketch.height}" role="img" aria-label="${sketch.title}">`,
    ...sketch.paths.map(({ points, style }) => `<path class="${style}" d="M${points.map(pixels).join(" ")}"/>`),
    ...sketch.dots.map(circle),
    ...sketch.labels.map(({ at, text, style }) => {
      const [x, y] = pixels(at);
      return `<text class="${style}" x="${x}" y="${y}" dy="0.6ex">${text}</text>`;
    }),
    ...sketch.handles.map(({ at, tone }) => circle({ at, radius: 5, style: `dot ${tone}` })),
    "</svg>",
  ].join("");
}

/** @param {Sketch} sketch */
function panel(sketch) {
  return `<div class="fig-panel ${sketch.width === FULL ? "full" : "half"}">
<div class="fig-title" aria-hidden="true">${sketch.title}</div>
<div class="fig-canvas" style="aspect-ratio:${sketch.width}/${sketch.height}">${svg(sketch)}</div>
</div>`;
}

/** @param {Control} control @param {State} state */
function field(control, state) {
  const { key, label } = control;
  if ("options" in control) {
    const options = control.options.map((text) => `<option${text === state[key] ? " selected" : ""}>${text}</option>`);
    return `<label>${label} <select name="${key}">${options.join("")}</select></label>`;
  }
  const { min, max, step } = control;
  const limits = `min="${min}" max="${typeof max === "function" ? max(state) : max}" step="${step}"`;
  const input = `<input type="range" name="${key}" ${limits} value="${state[key]}">`;
  return `<label>${label} ${input}<span aria-hidden="true">${format(state[key])}</span></label>`;
}

/** The figure in its starting state, laid out as the live one is, so that nothing jumps. @param {Figure} figure */
export function still({ start, controls, presets, draw }) {
  const scene = draw(start);
  const names = Object.keys(presets);
  const buttons = [...names, "Reset"].map((name) => `<button value="${name}">${name}</button>`);
  return `<div class="fig-still" data-search-exclude>
<div class="fig-panels">
${scene.panels.map(panel).join("\n")}
</div>
<div class="fig-side">
<fieldset disabled aria-label="Settings">
${controls.map((control) => field(control, start)).join("\n")}
${names.length ? `<div class="fig-presets">${buttons.join("")}</div>` : ""}
</fieldset>
<div class="fig-readout">${readoutHtml(scene)}</div>
</div>
</div>`.replaceAll("\n\n", "\n");
}
