import { nameOf } from "./cells.js";
import { paintTiles, tileAt } from "./layers.js";
import { paintTrace } from "./marks.js";

/** @import { BoardDrawing, Line, TileMotion } from "../models.js" */
/** @import { Point } from "./cells.js" */
/** @import { Surface } from "./surface.js" */
/** @typedef {TileMotion & {goal: Point}} Motion */

/** However long a game's motions are, the board settles within this time. */
const LONGEST_MILLIS = 3000;

/** The motions of one move, which can be painted as they stand at any moment. */
export class Transition {
  #began = performance.now();
  #before;
  /** @type {Motion[]} */
  #motions;
  #leaving;
  #duration;
  #trace;

  /**
   * @param {BoardDrawing} before
   * @param {TileMotion[]} motions
   * @param {Line[]} trace how a route is drawn
   */
  constructor(before, motions, trace) {
    this.#before = before;
    this.#trace = trace;
    this.#motions = motions
      .map((motion) => ({ ...motion, goal: motion.path[motion.path.length - 1] }))
      // What travels passes above what stays in its cell.
      .sort((one, other) => Number(one.path.length > 1) - Number(other.path.length > 1));
    const leavers = motions.filter(({ kind }) => ["slide", "vanish", "exit"].includes(kind));
    this.#leaving = new Set(leavers.map(({ path }) => nameOf(path[0])));
    const ends = motions.map(({ delay, duration }) => delay + duration);
    this.#duration = Math.min(LONGEST_MILLIS, Math.max(0, ...ends));
  }

  /** Every place that a moving tile begins at, turns at or ends at. */
  get places() {
    return this.#motions.flatMap(({ path }) => path);
  }

  get isOver() {
    return performance.now() - this.#began >= this.#duration;
  }

  /** @param {Surface} surface that of the drawing after the move */
  paintTiles(surface) {
    const millis = performance.now() - this.#began;
    const running = this.#motions.filter(
      ({ kind, delay, duration }) =>
        millis < delay + duration && (kind !== "pulse" || millis > delay),
    );
    const arriving = running.filter(({ kind }) => !["vanish", "trace", "exit"].includes(kind));
    for (const { kind, goal } of arriving) {
      // Until its new tile arrives, a cell shows its old one, unless that is itself on the move.
      if (kind !== "flip" && kind !== "pulse" && !this.#leaving.has(nameOf(goal))) {
        surface.stamp(tileAt(this.#before, goal), goal);
      }
    }
    paintTiles(
      surface,
      arriving.map(({ goal }) => goal),
    );
    for (const motion of running) {
      this.#paint(surface, motion, Math.max(0, (millis - motion.delay) / motion.duration));
    }
  }

  /** @type {(surface: Surface, motion: Motion, progress: number) => void} */
  #paint(surface, { kind, path, goal, delay }, progress) {
    const [first] = path;
    const [old, fresh] = [tileAt(this.#before, first), tileAt(surface.drawing, goal)];
    const eased = ease(progress);
    const [grown, shrunk] = [0.4 + 0.6 * eased, 1 - 0.7 * eased];
    if (kind === "slide") surface.stamp(old, along(path, progress, ease));
    else if (kind === "vanish") surface.stamp(old, first, shrunk, shrunk, 1 - eased);
    else if (kind === "exit") {
      const size = 1 - 0.6 * eased;
      surface.stamp(
        old,
        along(path, eased, (part) => part),
        size,
        size,
        Math.min(1, 5 * (1 - progress)),
      );
    } else if (kind === "pulse") {
      const size = 1 + 0.22 * Math.sin(Math.PI * progress);
      surface.stamp(fresh, goal, size, size);
    } else if (kind === "flip") {
      const width = Math.max(0.02, Math.abs(Math.cos(Math.PI * eased)));
      surface.stamp(eased < 0.5 ? old : fresh, first, width, 1);
    } else if (progress === 0 && delay > 0) return;
    else if (kind === "drop") surface.stamp(fresh, along(path, progress, fall));
    else if (kind === "trace") paintTrace(surface, path, this.#trace, 1 - eased ** 2);
    else surface.stamp(fresh, goal, grown, grown, eased);
  }
}

/** @param {number} time from 0 to 1 */
const ease = (time) => time * time * (3 - 2 * time);

/** @param {number} time */
const fall = (time) => time * time;

/** @type {(path: Point[], progress: number, pace: (time: number) => number) => Point} */
function along(path, progress, pace) {
  const hops = progress * (path.length - 1);
  const from = path[Math.floor(hops)];
  const to = path[Math.floor(hops) + 1] ?? from;
  const part = pace(hops % 1);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}
