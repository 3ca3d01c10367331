// The host's marks and chances. Their shapes and colours come from the server.

import { cellOf, has, nameOf } from "./cells.js";
import { centre, corners, plus, room, sides } from "./shapes.js";

/** @import { CellShape, DrawOp, Line, MarkStyle, MarkStyles } from "../models.js" */
/** @import { Point } from "./cells.js" */
/** @import { Surface } from "./surface.js" */

const OUTLINE_INSET = 0.04;
/** The styles are made for cells of this many pixels. */
const USUAL_CELL = 48;
/** Where the strokes of a cell's side begin and end. */
const SOLID = [[0, 1]];
const DASHES = [
  [0, 0.1],
  [0.24, 0.43],
  [0.57, 0.76],
  [0.9, 1],
];
/** An arrow keeps this far from the centres of its cells, so that it crosses no piece there. */
const CLEARANCE = 0.46;
const BARB = 0.13;

/** @type {WeakMap<DrawOp[], {weight: number, ops: DrawOp[]}>} Kept, so that their bitmaps are. */
const weightedOps = new WeakMap();

/**
 * @param {Surface} surface
 * @param {MarkStyles} styles
 * @param {Record<string, number>} chances
 */
export function paintChances(surface, styles, chances) {
  for (const [name, chance] of Object.entries(chances)) {
    const cell = cellOf(name);
    if (surface.isInSight(cell)) {
      surface.stamp(styles.chances.findLast(({ from }) => from <= chance)?.ops ?? [], cell);
    }
  }
}

/**
 * @param {Surface} surface
 * @param {MarkStyles} styles in the order of painting
 * @param {Record<string, string[] | undefined>} marks
 */
export function paintMarks(surface, styles, marks) {
  for (const [mark, style] of Object.entries(styles.marks)) {
    const cells = marks[mark];
    if (cells?.length) paintMark(surface, style, cells);
  }
}

/** @type {(surface: Surface, style: MarkStyle, names: string[]) => void} */
function paintMark(surface, style, names) {
  const { drawing } = surface;
  const { shape } = drawing;
  const marked = new Set(names);
  const cells = names.map(cellOf);
  const inSight = cells.filter((cell) => surface.isInSight(cell));
  if (style.veil) {
    /** @type {Point[]} */
    const others = [];
    surface.forEachInSight(
      (cell) => marked.has(nameOf(cell)) || !has(drawing, cell) || others.push(cell),
    );
    surface.draw([{ path: figures(shape, others), colour: style.veil }]);
  }
  if (style.tint) {
    surface.draw([{ path: figures(shape, inSight), colour: style.tint }]);
    stroke(surface, border(shape, inSight, marked, style.dashed ? DASHES : SOLID), style.border);
  }
  if (style.route.length > 0 && (style.alwaysRouted || drawing.routes)) {
    stroke(surface, arrows(cells.map((cell) => centre(shape, cell))), style.route);
  }
  for (const cell of inSight) {
    const isLast = style.last.length > 0 && nameOf(cell) === names.at(-1);
    if (shape !== "squares" && style.outline.length > 0 && (isLast || style.last.length === 0)) {
      stroke(surface, figures(shape, [cell], OUTLINE_INSET), style.outline);
    } else {
      const ops = weighted(isLast ? style.last : style.each, weightOn(surface));
      surface.stamp(ops, cell, room(shape, cell));
    }
  }
}

/**
 * Draws a line through the centres of cells.
 * @type {(surface: Surface, cells: Point[], lines: Line[], opacity: number) => void}
 */
export function paintTrace(surface, cells, lines, opacity) {
  const centres = cells.map((cell) => centre(surface.drawing.shape, cell));
  stroke(surface, through(centres), lines, opacity);
}

/**
 * Lines grow more slowly than cells, so they neither vanish on small ones nor fatten on large.
 * @param {Surface} surface
 */
const weightOn = ({ cellPixels }) => Math.min(2, Math.sqrt(USUAL_CELL / cellPixels));

/** @type {(plain: DrawOp[], weight: number) => DrawOp[]} */
function weighted(plain, weight) {
  const known = weightedOps.get(plain);
  if (known?.weight === weight) return known.ops;
  const ops = plain.map((op) => (op.line ? { ...op, line: op.line * weight } : op));
  weightedOps.set(plain, { weight, ops });
  return ops;
}

/** @type {(surface: Surface, path: string, lines: Line[], opacity?: number) => void} */
function stroke(surface, path, lines, opacity = 1) {
  const ops = lines.map(({ colour, width }) => ({ path, colour, line: width * weightOn(surface) }));
  surface.draw(ops, { opacity });
}

/** @type {(from: Point, to: Point, part: number) => Point} */
const along = (from, to, part) => ({
  x: from.x + part * (to.x - from.x),
  y: from.y + part * (to.y - from.y),
});

/** Returns an arrow from each point to the next. @param {Point[]} points */
const arrows = (points) =>
  points
    .slice(1)
    .map((to, index) => {
      const from = points[index];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      if (length === 0) return "";
      const clear = Math.min(0.5, CLEARANCE / length);
      const [tip, base] = [along(to, from, clear), along(to, from, clear + BARB / length)];
      const [x, y] = [tip.x - base.x, tip.y - base.y];
      const head = [plus(base, { x: -y, y: x }), tip, plus(base, { x: y, y: -x })];
      return through([along(from, to, clear), tip]) + through(head);
    })
    .join("");

/** @param {Point[]} points */
const through = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** @type {(shape: CellShape, cells: Point[], inset?: number) => string} */
const figures = (shape, cells, inset) =>
  cells.map((cell) => `${through(corners(shape, cell, inset))}Z`).join("");

/** @type {(shape: CellShape, cells: Point[], area: Set<string>, parts: number[][]) => string} */
function border(shape, cells, area, parts) {
  return cells
    .flatMap((cell) =>
      corners(shape, cell).flatMap((corner, side, all) => {
        if (area.has(nameOf(plus(cell, sides(shape)[side])))) return [];
        const next = all[(side + 1) % all.length];
        return parts.map((ends) => through(ends.map((part) => along(corner, next, part))));
      }),
    )
    .join("");
}
