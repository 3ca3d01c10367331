import { placeOf } from "./cells.js";
import { drawOps } from "./ops.js";
import { cellAt, centre, extent, onScreen } from "./shapes.js";

/** @import { BoardDrawing, DrawOp } from "../models.js" */
/** @import { Point } from "./cells.js" */

/**
 * @typedef {object} Viewport in the canvas's pixels, all whole
 * @property {number} unit the side of a cell
 * @property {number} left where the top left cell begins
 * @property {number} top
 * @property {number} cellPixels the side of a cell as it is seen, in CSS pixels
 */

/** A tile may reach this far past its cell, as with a shadow. */
const OVERHANG = 0.25;

/** @type {WeakMap<DrawOp[], {unit: number, dark: boolean, image: HTMLCanvasElement}>} */
const bitmaps = new WeakMap();

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** A canvas as seen from a board: it takes cells of the upright board, and knows which are in sight. */
export class Surface {
  #viewport;
  #turned;
  #first;
  #last;

  /**
   * Clears the canvas, or the part of it about some cells, and then draws nowhere else.
   * @param {HTMLCanvasElement} canvas
   * @param {Viewport} viewport
   * @param {{drawing: BoardDrawing, turned: boolean, dark: boolean}} look
   * @param {Point[]} [changed]
   */
  constructor(canvas, viewport, { drawing, turned, dark }, changed) {
    this.context = contextOf(canvas);
    this.drawing = drawing;
    this.dark = dark;
    this.cellPixels = viewport.cellPixels;
    this.#turned = turned;
    this.#viewport = viewport;
    const { unit, left, top } = viewport;
    const centres = changed?.map((cell) => this.centreOf(cell));
    const across = span(
      canvas.width,
      unit,
      centres?.map(({ x }) => left + x * unit),
    );
    const down = span(
      canvas.height,
      unit,
      centres?.map(({ y }) => top + y * unit),
    );
    // A tile that is just out of sight may reach in, and rows of hexagons slant.
    const cells = [across[0] - unit, across[1] + unit]
      .flatMap((x) =>
        [down[0] - unit, down[1] + unit].map((y) => ({
          x: (x - left) / unit,
          y: (y - top) / unit,
        })),
      )
      .map((corner) => cellAt(drawing.shape, onScreen(corner, drawing, turned)));
    const [columns, rows] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    this.#first = { x: Math.max(0, Math.min(...columns)), y: Math.max(0, Math.min(...rows)) };
    this.#last = {
      x: Math.min(drawing.width - 1, Math.max(...columns)),
      y: Math.min(drawing.height - 1, Math.max(...rows)),
    };
    const { context } = this;
    if (!changed) context.reset();
    else {
      // This ends the last surface's clip.
      context.restore();
      context.save();
      context.beginPath();
      context.rect(across[0], down[0], across[1] - across[0], down[1] - down[0]);
      context.clip();
      context.clearRect(0, 0, canvas.width, canvas.height);
    }
  }

  /** @param {Point} cell */
  placeOf(cell) {
    return placeOf(cell, this.drawing, this.#turned);
  }

  /**
   * Returns where a cell's centre shows on the screen.
   * @param {Point} cell
   */
  centreOf(cell) {
    return onScreen(centre(this.drawing.shape, cell), this.drawing, this.#turned);
  }

  /** @param {(cell: Point) => void} visit */
  forEachInSight(visit) {
    for (let y = this.#first.y; y <= this.#last.y; y++) {
      for (let x = this.#first.x; x <= this.#last.x; x++) visit({ x, y });
    }
  }

  /** The first and the last column and row of those in sight. */
  get range() {
    return { first: this.#first, last: this.#last };
  }

  /** @param {Point} cell */
  isInSight({ x, y }) {
    return x >= this.#first.x && x <= this.#last.x && y >= this.#first.y && y <= this.#last.y;
  }

  /**
   * Draws in cells, which turn with the board unless it is to be upright.
   * @param {DrawOp[]} ops
   */
  draw(ops, { upright = false, opacity = 1, weight = "bold" } = {}) {
    const { unit, left, top } = this.#viewport;
    const { context, drawing } = this;
    context.save();
    context.setTransform(unit, 0, 0, unit, left, top);
    const { x, y } = extent(drawing);
    if (this.#turned && !upright) context.transform(-1, 0, 0, -1, x, y);
    context.globalAlpha = opacity;
    drawOps(context, ops, this.dark, weight);
    context.restore();
  }

  /**
   * Puts an upright picture of one cell on a cell, or between cells. Each is drawn only once.
   * @param {DrawOp[]} ops
   * @param {Point} cell
   */
  stamp(ops, cell, across = 1, down = across, opacity = 1) {
    if (ops.length > 0) this.stampAt(ops, this.centreOf(cell), across, down, opacity);
  }

  /**
   * @param {DrawOp[]} ops
   * @param {Point} centre on the screen
   */
  stampAt(ops, { x, y }, across = 1, down = across, opacity = 1) {
    const { unit, left, top } = this.#viewport;
    const image = bitmapOf(ops, unit, this.dark);
    const [width, height] = [image.width * across, image.height * down];
    this.context.globalAlpha = opacity;
    this.context.drawImage(
      image,
      left + x * unit - width / 2,
      top + y * unit - height / 2,
      width,
      height,
    );
  }
}

/**
 * Returns the first and last pixel that tiles with these centres may touch, or else all pixels.
 * @type {(length: number, unit: number, centres?: number[]) => number[]}
 */
function span(length, unit, centres) {
  if (!centres) return [0, length];
  const ends = [Math.min(...centres) - unit, Math.max(...centres) + unit];
  return ends.map((end) => Math.max(0, Math.min(length, Math.round(end))));
}

/** @type {(ops: DrawOp[], unit: number, dark: boolean) => HTMLCanvasElement} */
function bitmapOf(ops, unit, dark) {
  const known = bitmaps.get(ops);
  if (known?.unit === unit && known.dark === dark) return known.image;
  const margin = Math.ceil(unit * OVERHANG);
  const image = document.createElement("canvas");
  image.width = image.height = unit + 2 * margin;
  const context = contextOf(image);
  context.setTransform(unit, 0, 0, unit, margin, margin);
  drawOps(context, ops, dark);
  bitmaps.set(ops, { unit, dark, image });
  return image;
}
