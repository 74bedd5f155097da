/**
 * What a figure's module exports. `draw` is a pure function of the state, so the same module gives the live figure
 * in the browser and the static one in scripts/figures/render.js.
 *
 * @typedef {Record<string, any>} State
 *
 * @typedef {object} Figure
 * @property {State} start
 * @property {Control[]} controls
 * @property {Record<string, State>} presets Buttons, by label. Each changes the starting state.
 * @property {(state: any) => Scene} draw
 *
 * @typedef {{key: string, label: string, min: number, max: number | ((state: any) => number), step: number}} Slider
 * @typedef {{key: string, label: string, options: string[]}} Menu The state holds the chosen option's text.
 * @typedef {Slider | Menu} Control
 *
 * @typedef {object} Scene
 * @property {import("./sketch.js").Sketch[]} panels
 * @property {Record<string, Reading>} readings By name, in the order shown.
 * @property {string} verdict What the numbers mean, in a sentence.
 *
 * @typedef {number | number[] | number[][] | string} Value A matrix is a list of rows.
 * @typedef {[label: string, value: Value, tone?: string]} Reading
 */
export {};
