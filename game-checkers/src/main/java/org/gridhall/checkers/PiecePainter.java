package org.gridhall.checkers;

import java.util.Locale;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** Draws a man as a turned wooden counter, and a king as two of them under a golden crown. */
final class PiecePainter {
  private static final double RADIUS_X = 0.37;
  private static final double RADIUS_Y = 0.345;
  private static final double THICKNESS = 0.07;
  private static final Colour SHADOW = Colour.BLACK.faded(0.28);
  private static final Colour GOLD = Colour.of(0xF5BE32);

  /** About the middle of a face, like the crown. */
  private static final String GLINT = "M-.315 -.06A.33 .305 0 0 1 -.02 -.3A.5 .5 0 0 0 -.315 -.06Z";

  private static final String CROWN =
      "M-.18 .16L-.235 -.12L-.105 -.01L0 -.2L.105 -.01L.235 -.12L.18 .16Z";

  private static final Colour LEAF_EDGE = Colour.of(0x6E4507);
  private static final int LEAVES_A_SIDE = 6;

  private record Finish(Colour edge, Colour face, Colour line, Colour glint, Colour crownLine) {}

  private static final Finish EBONY =
      new Finish(
          Colour.of(0x0C0A0A),
          Colour.of(0x292425),
          Colour.of(0x5A5050, 0x7A6F6D),
          Colour.WHITE.faded(0.3),
          Colour.of(0xA8740C));
  private static final Finish IVORY =
      new Finish(
          Colour.of(0xCDBB97),
          Colour.of(0xFBF4E2),
          Colour.of(0xB5A07A),
          Colour.WHITE,
          Colour.of(0x6E4507));

  private PiecePainter() {}

  static void paint(Pen pen, Piece piece) {
    if (piece == Piece.NONE) {
      return;
    }
    Finish finish = Side.BLACK.owns(piece) ? EBONY : IVORY;
    double base = piece.isKing() ? 0.57 : 0.53;
    pen.ellipse(0.515, base + 0.025, RADIUS_X + 0.015, RADIUS_Y + 0.01).fill(SHADOW);
    Pen face = counter(pen.moved(0.5, base), finish);
    if (piece.isKing()) {
      crown(counter(face, finish), finish);
    } else {
      face.ellipse(0, 0, 0.26, 0.24).stroke(finish.line(), 0.02);
      face.ellipse(0, 0, 0.17, 0.155).stroke(finish.line().faded(0.6), 0.016);
    }
  }

  /** Paints a winner's piece, a little smaller, in a wreath of golden leaves. */
  static void paintInLaurels(Pen pen, Piece piece) {
    paint(pen.moved(0.09, 0.06).scaled(0.82), piece);
    for (int leaf = LEAVES_A_SIDE - 1; leaf >= 0; leaf--) {
      double angle = 0.12 + 0.36 * leaf;
      leaf(pen.moved(0.5, 0.5), angle, 1);
      leaf(pen.moved(0.5, 0.5), angle, -1);
    }
  }

  /** A leaf begins at an angle from the bottom of the wreath, on its right (1) or left (-1). */
  private static void leaf(Pen pen, double angle, int side) {
    pen.path(
            "M"
                + onWreath(angle, 0.36, side)
                + "Q"
                + onWreath(angle + 0.14, 0.52, side)
                + " "
                + onWreath(angle + 0.48, 0.47, side)
                + "Q"
                + onWreath(angle + 0.36, 0.32, side)
                + " "
                + onWreath(angle, 0.36, side)
                + "Z")
        .fill(GOLD)
        .stroke(LEAF_EDGE, 0.012);
  }

  private static String onWreath(double angle, double radius, int side) {
    return String.format(
        Locale.ROOT, "%.3f %.3f", side * radius * Math.sin(angle), radius * Math.cos(angle));
  }

  /** Paints a counter that rests on the pen's origin, and returns a pen on its face. */
  private static Pen counter(Pen pen, Finish finish) {
    pen.ellipse(0, 0, RADIUS_X, RADIUS_Y).fill(finish.edge()).stroke(finish.line(), 0.012);
    Pen face = pen.moved(0, -THICKNESS);
    face.ellipse(0, 0, RADIUS_X, RADIUS_Y).fill(finish.face()).stroke(finish.line(), 0.014);
    face.path(GLINT).fill(finish.glint());
    return face;
  }

  private static void crown(Pen pen, Finish finish) {
    Colour line = finish.crownLine();
    pen.path(CROWN).fill(GOLD).stroke(line, 0.02);
    pen.roundRect(-0.19, 0.13, 0.38, 0.065, 0.025).fill(GOLD).stroke(line, 0.02);
    pen.circle(-0.235, -0.125, 0.036).fill(GOLD).stroke(line, 0.016);
    pen.circle(0, -0.205, 0.04).fill(GOLD).stroke(line, 0.016);
    pen.circle(0.235, -0.125, 0.036).fill(GOLD).stroke(line, 0.016);
  }
}
