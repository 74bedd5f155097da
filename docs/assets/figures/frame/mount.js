/** Makes the live figure from a copy of the static one, which stays in the page for print. */

import { Board } from "./board.js";
import { format, readoutHtml, readoutSpeech } from "./readout.js";

/** @import { Control, Figure, State } from "./types.js" */

/** How long the figure must rest before a screen reader is told its numbers, in milliseconds. */
const PAUSE = 500;

/** @type {(parent: Element, selector: string) => HTMLInputElement} */
const find = (parent, selector) => /** @type {HTMLInputElement} */ (parent.querySelector(selector));

/** @param {HTMLElement} element @param {Figure} figure */
export function mount(element, figure) {
  const still = find(element, ".fig-still");
  const live = /** @type {HTMLElement} */ (still.cloneNode(true));
  live.classList.replace("fig-still", "fig-live");
  live.insertAdjacentHTML("beforeend", '<div class="fig-speech" role="status"></div>');
  find(live, "fieldset").disabled = false;
  still.after(live);
  element.dataset.live = "";

  let state = figure.start;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let announcement;
  const canvases = /** @type {NodeListOf<HTMLElement>} */ (live.querySelectorAll(".fig-canvas"));
  const boards = figure.draw(state).panels.map((sketch, i) => {
    canvases[i].replaceChildren();
    canvases[i].id = `figure-${element.dataset.figure}-${i}`;
    return new Board(canvases[i], sketch, update);
  });

  function show() {
    for (const control of figure.controls) state = { ...state, [control.key]: showControl(live, control, state) };
    const scene = figure.draw(state);
    scene.panels.forEach((sketch, i) => boards[i].show(sketch));
    find(live, ".fig-readout").innerHTML = readoutHtml(scene);
    return scene;
  }

  /** @param {State} change */
  function update(change) {
    state = { ...state, ...change };
    const speech = readoutSpeech(show());
    clearTimeout(announcement);
    announcement = setTimeout(() => find(live, ".fig-speech").textContent = speech, PAUSE);
  }

  for (const { key } of figure.controls) {
    const input = find(live, `[name="${key}"]`);
    input.addEventListener(
      "input",
      () => update({ [key]: input.type === "range" ? Number(input.value) : input.value }),
    );
  }
  for (const button of live.querySelectorAll("button")) {
    button.addEventListener("click", () => update({ ...figure.start, ...figure.presets[button.value] }));
  }
  show();
}

/**
 * Sets a control from the state, and returns its value, which a slider keeps within its range.
 * @param {HTMLElement} live @param {Control} control @param {State} state
 */
function showControl(live, control, state) {
  const input = find(live, `[name="${control.key}"]`);
  if ("options" in control) return input.value = state[control.key];
  if (typeof control.max === "function") input.max = String(control.max(state));
  input.value = state[control.key];
  find(live, `[name="${control.key}"] + span`).textContent = format(input.valueAsNumber);
  return input.valueAsNumber;
}
