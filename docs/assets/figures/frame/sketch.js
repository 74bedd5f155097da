/** One panel of a figure, as a list of marks in the panel's own coordinates. Styles are classes in marks.css. */

import { add, clamp, norm, quarterTurn, range, scale, spaced, subtract, unit } from "./arithmetic.js";
import { format } from "./readout.js";

/** @typedef {number[]} Point */

/**
 * @typedef {object} Handle A point that the reader drags, or moves with the arrow keys.
 * @property {string} label
 * @property {Point} at
 * @property {string} tone
 * @property {(to: Point) => import("./types.js").State} move The change of state when it is taken to a place.
 * @property {number} [step] The grid that it snaps to.
 * @property {number[]} [within] Left, right, bottom, top. By default, just inside the panel.
 * @property {import("./types.js").Value} [value] What a screen reader says, if not `at`.
 */

/** A panel's width on a phone, in pixels. Wider screens enlarge it a little. */
export const FULL = 320;
export const HALF = 156;

/** @type {(radius: number) => Point[]} */
export const circle = (radius) => spaced(0, 2 * Math.PI, 65).map((t) => [radius * Math.cos(t), radius * Math.sin(t)]);

export class Sketch {
  /** @type {{points: Point[], style: string}[]} */ paths = [];
  /** @type {{at: Point, radius: number, style: string}[]} */ dots = [];
  /** @type {{at: Point, text: string, style: string}[]} */ labels = [];
  /** @type {Handle[]} */ handles = [];

  /**
   * @param {string} title
   * @param {number[]} box Left, right, bottom, top.
   * @param {number} width
   * @param {number} [height] By default, what gives both axes one scale.
   */
  constructor(title, box, width = FULL, height = Math.round(width * (box[3] - box[2]) / (box[1] - box[0]))) {
    this.title = title;
    this.box = box;
    this.width = width;
    this.height = height;
    this.pixel = [(box[1] - box[0]) / width, (box[3] - box[2]) / height];
  }

  /** A point moved by some pixels, right and up. @param {Point} at @param {Point} pixels */
  nudge(at, pixels) {
    return at.map((x, i) => x + pixels[i] * this.pixel[i]);
  }

  /** @param {Point} from @param {Point} to */
  pixelsBetween(from, to) {
    return subtract(to, from).map((x, i) => x / this.pixel[i]);
  }

  /** @param {Point[]} points @param {string} style */
  line(points, style) {
    this.paths.push({ points, style: `stroke ${style}` });
  }

  /** @param {Point[]} points @param {string} style */
  shape(points, style) {
    this.paths.push({ points: [...points, points[0]], style: `shape ${style}` });
  }

  /** @param {Point} corner @param {Point} opposite @param {string} style */
  rectangle(corner, opposite, style) {
    this.shape([corner, [opposite[0], corner[1]], opposite, [corner[0], opposite[1]]], style);
  }

  /** @param {(x: number) => number} f @param {string} style */
  graph(f, style) {
    const [left, right, bottom, top] = this.box;
    const room = 5 * (top - bottom);
    this.line(spaced(left, right, 81).map((x) => [x, clamp(f(x), bottom - room, top + room)]), style);
  }

  /** The whole line through the origin along a vector. @param {Point} direction @param {string} style */
  span(direction, style) {
    const far = scale(norm(this.box), unit(direction));
    this.line([scale(-1, far), far], style);
  }

  /** @param {Point} at @param {string} style */
  dot(at, style, radius = 4) {
    this.dots.push({ at, radius, style: `dot ${style}` });
  }

  /** @param {Point} at @param {string} text @param {string} style @param {Point} offset In pixels. */
  label(at, text, style, offset = [0, 0]) {
    this.labels.push({ at: this.nudge(at, offset), text, style: `label ${style}` });
  }

  /** @param {Point} from @param {Point} to @param {string} style */
  arrow(from, to, style) {
    const pixels = this.pixelsBetween(from, to);
    const head = scale(-Math.min(10, norm(pixels)), unit(pixels));
    const barb = scale(0.4, quarterTurn(head));
    this.line([from, this.nudge(to, head)], style);
    this.shape([to, this.nudge(to, add(head, barb)), this.nudge(to, subtract(head, barb))], `solid ${style}`);
  }

  /** An arrow from the origin, named past its tip. @param {Point} to @param {string} name @param {string} style */
  vector(to, name, style, gap = 14) {
    this.arrow([0, 0], to, style);
    if (!name) return;
    const [left, right, bottom, top] = this.inset(12);
    const [x, y] = this.nudge(to, scale(gap, unit(norm(to) ? to : [0, -1])));
    this.label([clamp(x, left, right), clamp(y, bottom, top)], name, `name ${style}`);
  }

  /** The mark of a right angle. @param {Point} at @param {Point} towards @param {Point} andTowards */
  corner(at, towards, andTowards) {
    const [a, b] = [towards, andTowards].map((end) => scale(9, unit(this.pixelsBetween(at, end))));
    this.line([a, add(a, b), b].map((pixels) => this.nudge(at, pixels)), "thin muted");
  }

  /** Squared paper, with the axes. */
  grid(step = 1) {
    const [left, right, bottom, top] = this.box;
    for (const x of multiples(step, left, right)) this.line([[x, bottom], [x, top]], x ? "grid" : "axis");
    for (const y of multiples(step, bottom, top)) this.line([[left, y], [right, y]], y ? "grid" : "axis");
    return this;
  }

  /** Numbers under a horizontal axis. @param {number[]} xs */
  xTicks(xs, y = 0) {
    for (const x of xs) this.label([x, y], format(x), "small muted", [0, -10]);
  }

  /** Numbers beside a vertical axis. @param {number[]} ys */
  yTicks(ys) {
    for (const y of ys) this.label([0, y], format(y), "small muted end", [-5, 0]);
  }

  /** @param {Handle} handle */
  handle(handle) {
    const step = handle.step ?? 1e-3;
    const within = this.inset(8).map((edge, i) => step * (i % 2 ? Math.floor : Math.ceil)(edge / step));
    this.handles.push({ within, ...handle });
  }

  /**
   * The two columns of a 2×2 matrix in the state, as arrows to drag.
   * @param {string} key @param {number[][]} matrix @param {string[]} tones @param {number} step @param {number} limit
   */
  columns(key, matrix, tones, step, limit) {
    for (const j of [0, 1]) {
      const at = matrix.map((row) => row[j]);
      this.vector(at, key.toLowerCase() + "₁₂"[j], `thin ${tones[j]}`, 21);
      this.handle({
        label: `Column ${j + 1} of ${key}`,
        at,
        tone: tones[j],
        step,
        within: [-limit, limit, -limit, limit],
        move: (to) => ({ [key]: matrix.map((row, i) => row.with(j, to[i])) }),
      });
    }
  }

  /** The box, less a margin. @param {number} pixels */
  inset(pixels) {
    return this.box.map((edge, i) => edge + (i % 2 ? -pixels : pixels) * this.pixel[i >> 1]);
  }
}

/** @param {number} step @param {number} low @param {number} high */
function multiples(step, low, high) {
  const first = Math.floor(low / step) + 1;
  return range(Math.ceil(high / step) - first).map((i) => (first + i) * step);
}
