/** Takes a figure through many states, the degenerate ones among them, and prints those that show a non-number. */

import { clamp, range } from "../../docs/assets/figures/frame/arithmetic.js";
import { readoutSpeech } from "../../docs/assets/figures/frame/readout.js";

/** @import { Figure, State } from "../../docs/assets/figures/frame/types.js" */

let seed = 1;
/** @type {<T>(choices: T[]) => T} */
const pick = (choices) => choices[(seed = seed * 48271 % 2147483647) % choices.length];

/** Few places, so that zero vectors, equal points and singular matrices come up often. */
const PLACES = [-99, -1, 0, 0, 1, 99];

/** @param {Figure} figure @param {State} state */
function nextState({ start, controls, presets, draw }, state) {
  const moves = draw(state).panels.flatMap((panel) => panel.handles).map(({ move, within = [] }) =>
    move([clamp(pick(PLACES), within[0], within[1]), clamp(pick(PLACES), within[2], within[3])])
  );
  const next = {
    ...state,
    ...pick([...moves, ...moves, ...moves, { ...start, ...pick([{}, ...Object.values(presets)]) }]),
  };
  for (const control of controls.toReversed()) {
    if ("options" in control) next[control.key] = pick(control.options);
    else {
      const { key, min, max } = control;
      next[key] = pick([min, start[key], typeof max === "function" ? max(next) : max]);
    }
  }
  return next;
}

/** @type {Figure} */
const figure = await import(`../../docs/assets/figures/${Deno.args[0]}.js`);
let state = figure.start;
const states = range(400).map(() => state = nextState(figure, state));
const broken = states.filter((state) => {
  const scene = figure.draw(state);
  const all = JSON.stringify(scene, (_, value) => typeof value === "number" ? String(value) : value);
  return /NaN|Infinity|∞|undefined/.test(all + readoutSpeech(scene));
});
console.log(JSON.stringify({ visited: new Set(states.map((state) => JSON.stringify(state))).size, broken }));
