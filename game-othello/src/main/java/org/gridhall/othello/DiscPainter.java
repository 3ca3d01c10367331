package org.gridhall.othello;

import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** Draws a disc as a thick counter that is lit from the top left. */
final class DiscPainter {
  private static final double RADIUS = 0.39;
  private static final String GLINT = "M.205 .44A.3 .3 0 0 1 .49 .18A.52 .52 0 0 0 .205 .44Z";
  private static final String SPARKLE =
      "M.5 .33Q.52 .46 .65 .48Q.52 .5 .5 .63Q.48 .5 .35 .48Q.48 .46 .5 .33Z";
  private static final Colour GOLD_ON_EBONY = Colour.of(0xF2C14E);
  private static final Colour GOLD_ON_IVORY = Colour.of(0xC98F12);
  private static final Colour SHADOW = Colour.BLACK.faded(0.24);

  private record Finish(Colour edge, Colour face, Colour rim, Colour glint) {}

  private static final Finish EBONY =
      new Finish(
          Colour.of(0x050607),
          Colour.of(0x1D2126),
          Colour.of(0x3A4149, 0x56606B),
          Colour.WHITE.faded(0.3));
  private static final Finish IVORY =
      new Finish(Colour.of(0xB3AE9F), Colour.of(0xF3F0E6), Colour.of(0xCFCABB), Colour.WHITE);

  private DiscPainter() {}

  static void paint(Pen pen, Disc disc) {
    if (disc == Disc.NONE) {
      return;
    }
    Finish finish = disc == Disc.BLACK ? EBONY : IVORY;
    pen.circle(0.52, 0.55, RADIUS + 0.01).fill(SHADOW);
    pen.circle(0.5, 0.52, RADIUS).fill(finish.edge());
    pen.circle(0.5, 0.48, RADIUS - 0.008).fill(finish.face()).stroke(finish.rim(), 0.016);
    pen.path(GLINT).fill(finish.glint());
  }

  /** Adds a winner's golden rim and star to a disc. */
  static void gild(Pen pen, Disc disc) {
    Colour gold = disc == Disc.BLACK ? GOLD_ON_EBONY : GOLD_ON_IVORY;
    pen.circle(0.5, 0.48, RADIUS - 0.02).stroke(gold, 0.04);
    pen.path(SPARKLE).fill(gold);
  }
}
