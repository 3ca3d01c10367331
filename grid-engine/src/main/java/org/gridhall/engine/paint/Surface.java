package org.gridhall.engine.paint;

import java.util.List;
import org.gridhall.core.Colour;

/** What a pen draws on: a canvas, or an SVG document. Its units are cells, from a1's corner. */
public interface Surface {
  /** From the middle of a digit or capital to its baseline, in font sizes. */
  double BASELINE_DROP = 0.36;

  /** The side of a cell in pixels, on a surface that has none of its own. */
  int USUAL_CELL = 48;

  void fill(Outline outline, Frame frame, Colour colour);

  void stroke(Outline outline, Frame frame, Colour colour, double width);

  /** Writes upright bold text, centred on a point that is already in the surface's units. */
  void text(String text, double x, double y, double size, Colour colour);

  /** Writes as {@link #text} does, but not bold. */
  default void lightText(String text, double x, double y, double size, Colour colour) {
    text(text, x, y, size, colour);
  }

  /**
   * Draws a recording again. The same one comes as the same list, so a surface may keep what it has
   * worked out for it.
   */
  default void replay(List<DrawOp> ops, Frame frame) {
    SurfacePen pen = new SurfacePen(this, frame, CellShape.SQUARES);
    ops.forEach(op -> op.replay(pen));
  }

  /** Returns the side of a cell in pixels, by which the host's lines and letters are sized. */
  default double cellPixels() {
    return USUAL_CELL;
  }
}
