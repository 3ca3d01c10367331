package org.gridhall.engine.paint;

import org.gridhall.core.Colour;

/** What a pen draws on: a canvas, or an SVG document. Its units are cells, from a1's corner. */
public interface Surface {
  /** From the middle of a digit or capital to its baseline, in font sizes. */
  double BASELINE_DROP = 0.36;

  void fill(Outline outline, Frame frame, Colour colour);

  void stroke(Outline outline, Frame frame, Colour colour, double width);

  /** Writes upright bold text, centred on a point that is already in the surface's units. */
  void text(String text, double x, double y, double size, Colour colour);
}
