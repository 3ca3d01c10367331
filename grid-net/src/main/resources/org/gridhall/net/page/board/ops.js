// Draws what a game's pen drew.

/** @import { Colour, DrawOp } from "../models.js" */

/** From the middle of a digit or capital to its baseline, in font sizes. */
const BASELINE_DROP = 0.36;

/** @type {WeakMap<DrawOp, Path2D>} */
const outlines = new WeakMap();

/**
 * @param {Colour} colour
 * @param {boolean} isDark
 */
export function css([light, dark, opacity], isDark) {
  const alpha = Math.round(255 * opacity).toString(16);
  return (isDark ? dark : light) + alpha.padStart(2, "0");
}

/**
 * Draws in the context's present units.
 * @param {CanvasRenderingContext2D} context
 * @param {DrawOp[]} ops
 * @param {boolean} dark
 * @param {string} [weight] of text
 */
export function drawOps(context, ops, dark, weight = "bold") {
  context.lineCap = context.lineJoin = "round";
  for (const op of ops) {
    context.fillStyle = context.strokeStyle = css(op.colour, dark);
    if (op.at) write(context, op.text ?? "", op.at, weight);
    else if (op.frame) {
      const [x, y, scale] = op.frame;
      context.save();
      context.transform(scale, 0, 0, scale, x, y);
      drawShape(context, op);
      context.restore();
    } else drawShape(context, op);
  }
}

/** @type {(context: CanvasRenderingContext2D, op: DrawOp) => void} */
function drawShape(context, op) {
  if (op.line) {
    context.lineWidth = op.line;
    context.stroke(outlineOf(op));
  } else context.fill(outlineOf(op));
}

/** @param {DrawOp} op */
function outlineOf(op) {
  const known = outlines.get(op);
  if (known) return known;
  const { box, oval } = op;
  const outline = new Path2D(op.path);
  if (box) outline.roundRect(box[0], box[1], box[2], box[3], box[4]);
  if (oval) outline.ellipse(oval[0], oval[1], oval[2], oval[3], 0, 0, 2 * Math.PI);
  outlines.set(op, outline);
  return outline;
}

/**
 * Text is set in pixels, so it is upright on a turned board too.
 * @type {(context: CanvasRenderingContext2D, text: string, at: number[], weight: string) => void}
 */
function write(context, text, [x, y, size], weight) {
  const units = context.getTransform();
  const centre = units.transformPoint({ x, y });
  const pixels = size * Math.abs(units.a);
  context.resetTransform();
  context.font = `${weight} ${pixels}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.fillText(text, centre.x, centre.y + pixels * BASELINE_DROP);
  context.setTransform(units);
}
