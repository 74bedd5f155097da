/** Shows a sketch on a JSXGraph board, and reports the moves of its handles. */

import { clamp } from "./arithmetic.js";
import { format } from "./readout.js";

/** @import { Handle, Sketch } from "./sketch.js" */

/** The library sets this global when the loader has fetched it. */
const JXG = () => Reflect.get(globalThis, "JXG");
/** How far from a handle's centre a press still takes hold of it, in pixels. */
const REACH = 24;
const STILL = { fixed: true, highlight: false, withLabel: false, tabindex: null, transitionDuration: 0 };
const OPTIONS = {
  showCopyright: false,
  showNavigation: false,
  showInfobox: false,
  pan: { enabled: false },
  zoom: { enabled: false, wheel: false },
  keyboard: { enabled: true, dx: 8, dy: 8, panShift: false },
  maxFrameRate: Infinity,
};

/** @type {(sketch: Sketch) => number[]} */
const boundingBox = ({ box: [left, right, bottom, top] }) => [left, top, right, bottom];

export class Board {
  /** JSXGraph's elements, kept from one drawing to the next. @type {Record<string, any[]>} */
  pools = { paths: [], dots: [], labels: [], handles: [] };

  /**
   * @param {HTMLElement} element
   * @param {Sketch} sketch
   * @param {(change: import("./types.js").State) => void} onMove
   */
  constructor(element, sketch, onMove) {
    this.sketch = sketch;
    this.onMove = onMove;
    this.jxg = JXG().JSXGraph.initBoard(element, { ...OPTIONS, boundingBox: boundingBox(sketch), title: sketch.title });
    element.setAttribute("role", "group");
    element.removeAttribute("tabindex");
    // A finger on a handle drags it. Anywhere else it scrolls the page, which figures.css allows.
    element.addEventListener("touchstart", (event) => {
      if (this.jxg.mode === this.jxg.BOARD_MODE_DRAG) event.preventDefault();
    }, { passive: false });
  }

  /** @param {Sketch} sketch */
  show(sketch) {
    const { jxg } = this;
    jxg.suspendUpdate();
    if (String(sketch.box) !== String(this.sketch.box)) jxg.setBoundingBox(boundingBox(sketch));
    this.sketch = sketch;

    this.fill("paths", sketch.paths, () => jxg.create("curve", [[0], [0]], STILL), (curve, { points, style }) => {
      curve.dataX = points.map(([x]) => x);
      curve.dataY = points.map(([, y]) => y);
      curve.setAttribute({ cssClass: style });
    });
    this.fill("dots", sketch.dots, () => jxg.create("point", [0, 0], STILL), (point, { at, radius, style }) => {
      place(point, at).setAttribute({ size: radius, cssClass: style });
    });
    const newText = () => jxg.create("text", [0, 0, ""], { ...STILL, display: "internal", parse: false });
    this.fill("labels", sketch.labels, newText, (label, { at, text, style }) => {
      place(label, at).setText(text).setAttribute({ cssClass: style });
    });
    this.fill("handles", sketch.handles, (index) => this.newHandle(index), (point, handle) => {
      place(point, handle.at);
      describe(point.rendNode, handle);
    });
    jxg.unsuspendUpdate();
  }

  /**
   * Makes a pool as long as its list of marks, and sets each element from its mark.
   * @template Mark
   * @param {string} name @param {Mark[]} marks
   * @param {(index: number) => any} create @param {(element: any, mark: Mark) => void} set
   */
  fill(name, marks, create, set) {
    const pool = this.pools[name];
    for (const spare of pool.splice(marks.length)) this.jxg.removeObject(spare);
    marks.forEach((mark, index) => set(pool[index] ??= create(index), mark));
  }

  /** @param {number} index */
  newHandle(index) {
    const { at, tone, step } = this.sketch.handles[index];
    const point = this.jxg.create("point", at, {
      ...STILL,
      ...(step && { snapToGrid: true, snapSizeX: step, snapSizeY: step }),
      fixed: false,
      tabindex: 0,
      size: 5,
      layer: 12,
      cssClass: `handle ${tone}`,
    });
    // Of several handles under one finger JSXGraph would take the last one moved. The reader means the nearest.
    point.hasPoint = (/** @type {number} */ x, /** @type {number} */ y) => this.handleNear(x, y) === point;
    point.on("drag", () => {
      const { move, within: [left, right, bottom, top] = [] } = this.sketch.handles[index];
      this.onMove(move([clamp(point.X(), left, right), clamp(point.Y(), bottom, top)]));
    });
    return point;
  }

  /** @param {number} x @param {number} y In pixels. */
  handleNear(x, y) {
    const distances = this.pools.handles.map(({ coords: { scrCoords } }) =>
      Math.hypot(scrCoords[1] - x, scrCoords[2] - y)
    );
    return this.pools.handles[distances.lastIndexOf(Math.min(REACH, ...distances))];
  }
}

/** @param {any} element @param {number[]} at */
function place(element, at) {
  return element.setPositionDirectly(JXG().COORDS_BY_USER, at);
}

/** A slider is the role for which screen readers pass the arrow keys on. @param {Element} node @param {Handle} handle */
function describe(node, { label, at, value = at }) {
  node.setAttribute("role", "slider");
  node.setAttribute("aria-roledescription", "movable point");
  node.setAttribute("aria-label", label);
  node.setAttribute("aria-valuenow", at[0].toFixed(2));
  node.setAttribute("aria-valuetext", format(value));
}
