// The game's own layers, in their order: the ground, the tiles, and what lies above.

import { paintCoordinates } from "./coordinates.js";
import { drawOps } from "./ops.js";
import { extent } from "./shapes.js";
import { contextOf, Surface } from "./surface.js";

/** @import { BoardDrawing, DrawOp, Sprite } from "../models.js" */
/** @import { Point } from "./cells.js" */

const PICTURE_PIXELS = { side: 4000, cell: 96 };

/** @type {(drawing: BoardDrawing, cell: Point) => DrawOp[]} */
export const tileAt = ({ sprites, tiles, width }, { x, y }) =>
  sprites[tiles[y * width + x]]?.ops ?? [];

/**
 * Returns the cells whose tiles differ between two drawings of one size.
 * @type {(before: BoardDrawing, after: BoardDrawing) => Point[]}
 */
export function changedCells(before, after) {
  /** @type {Point[]} */
  const cells = [];
  if (before.tiles === after.tiles && before.sprites === after.sprites) return cells;
  after.tiles.forEach((tile, at) => {
    if (after.sprites[tile].ops !== before.sprites[before.tiles[at]].ops) {
      cells.push({ x: at % after.width, y: Math.floor(at / after.width) });
    }
  });
  return cells;
}

/**
 * Returns a board's size with its margins, in cells.
 * @param {BoardDrawing} drawing
 */
export function outerSize(drawing) {
  const { x, y } = extent(drawing);
  const margins = drawing.marginBefore + drawing.marginAfter;
  return { width: x + margins, height: y + margins + drawing.roomBelow };
}

/**
 * @param {Surface} surface
 * @param {() => void} [tiles] paints the tiles
 */
export function paintBoard(surface, tiles = () => paintTiles(surface)) {
  surface.draw(surface.drawing.below);
  tiles();
  surface.draw(surface.drawing.above);
  if (surface.drawing.coordinates) paintCoordinates(surface);
}

/**
 * @param {Surface} surface
 * @param {Point[]} [except]
 */
export function paintTiles(surface, except = []) {
  const { drawing } = surface;
  const skipped = new Set(except.map(({ x, y }) => y * drawing.width + x));
  surface.forEachInSight((cell) => {
    if (!skipped.has(cell.y * drawing.width + cell.x)) surface.stamp(tileAt(drawing, cell), cell);
  });
}

/**
 * Returns a whole board on white, for a file.
 * @param {BoardDrawing} drawing
 * @param {boolean} turned
 */
export function pictureOf(drawing, turned) {
  const { width, height } = outerSize(drawing);
  const { side, cell } = PICTURE_PIXELS;
  const unit = Math.min(cell, Math.floor(side / Math.max(width, height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.round(width * unit), Math.round(height * unit)];
  const margin = Math.round(drawing.marginBefore * unit);
  const viewport = { unit, left: margin, top: margin, cellPixels: Math.min(unit, cell / 2) };
  const surface = new Surface(canvas, viewport, { drawing, turned, dark: false });
  surface.context.fillStyle = "white";
  surface.context.fillRect(0, 0, canvas.width, canvas.height);
  paintBoard(surface);
  return canvas;
}

/**
 * Fills a square canvas with one tile.
 * @type {(canvas: HTMLCanvasElement, sprite: Sprite, dark: boolean) => void}
 */
export function paintAlone(canvas, sprite, dark) {
  const context = contextOf(canvas);
  context.reset();
  context.scale(canvas.width, canvas.width);
  drawOps(context, sprite.ops, dark);
}
