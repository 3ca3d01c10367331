// The columns' letters and the rows' numbers, small whatever the size of a cell.

import { columnName } from "./cells.js";

/** @import { Colour } from "../models.js" */
/** @import { Surface } from "./surface.js" */

/** @type {Colour} */
const MUTED = ["#5a6572", "#9aa5b1", 1];
/** They stand in the outermost part of the margin, which is this wide, in cells. */
const BAND = 0.5;
const USUAL_SIZE = 0.22;
const [LEAST_PIXELS, MOST_PIXELS] = [9, 12];
/** Beside smaller cells there is no room for a letter that can be read. */
const SMALLEST_CELL_PIXELS = 14;
/** A digit's width with a little air, in font sizes. */
const DIGIT_WIDTH = 0.62;

/** @param {Surface} surface */
export function paintCoordinates(surface) {
  const { cellPixels, drawing } = surface;
  if (cellPixels < SMALLEST_CELL_PIXELS) return;
  const pixels = Math.max(LEAST_PIXELS, Math.min(MOST_PIXELS, USUAL_SIZE * cellPixels));
  const size = Math.min(BAND, pixels / cellPixels);
  const edge = BAND - drawing.marginBefore - Math.min(BAND / 2, size);
  const { first, last } = surface.range;
  const corner = surface.placeOf({ x: 0, y: 0 });
  const letters = between(first.x, last.x).map((x) => ({
    text: columnName(x),
    at: [surface.centreOf({ x, y: corner.y }).x, edge, size],
  }));
  const numbers = between(first.y, last.y).map((y) => {
    const text = `${y + 1}`;
    const centre = surface.centreOf({ x: corner.x, y });
    const fitting = Math.min(size, BAND / DIGIT_WIDTH / text.length);
    return { text, at: [edge + centre.x - surface.centreOf(corner).x, centre.y, fitting] };
  });
  const labels = [...letters, ...numbers].map((label) => ({ ...label, colour: MUTED }));
  surface.draw(labels, { upright: true, weight: "normal" });
}

/** @type {(first: number, last: number) => number[]} */
const between = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
