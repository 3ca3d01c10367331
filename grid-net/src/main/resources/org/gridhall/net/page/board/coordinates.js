// The columns' letters and the rows' numbers, small whatever the size of a cell.

import { columnName } from "./cells.js";

/** @import { Colour } from "../models.js" */
/** @import { Point } from "./cells.js" */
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
  /** @type {(x: number, y: number) => Point} */
  const centre = (x, y) => surface.centreOf(surface.placeOf({ x, y }));
  const letters = Array.from({ length: drawing.width }, (_, x) => ({
    text: columnName(surface.placeOf({ x, y: 0 }).x),
    at: [centre(x, 0).x, edge, size],
  }));
  const numbers = Array.from({ length: drawing.height }, (_, y) => {
    const text = `${surface.placeOf({ x: 0, y }).y + 1}`;
    const fitting = Math.min(size, BAND / DIGIT_WIDTH / text.length);
    return { text, at: [edge + centre(0, y).x - centre(0, 0).x, centre(0, y).y, fitting] };
  });
  const labels = [...letters, ...numbers].map((label) => ({ ...label, colour: MUTED }));
  surface.draw(labels, { upright: true, weight: "normal" });
}
