package org.gridhall.minesweeper;

import java.util.List;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** Paints the parts of a square, each in the cell from (0, 0) to (1, 1). */
final class SquarePainter {
  private static final Colour GROUND = Colour.of(0xF0F3F7, 0x20262F);
  private static final Colour COVER = Colour.of(0xA9C8EE, 0x3F5A80);
  private static final Colour COVER_EDGE = Colour.of(0x84AADB, 0x2D4262);
  private static final Colour PRESSED = Colour.of(0xD3E0F0, 0x2C394C);
  private static final Colour FLAG = Colour.of(0xD81E2C, 0xFF8A7E);
  private static final Colour INK = Colour.of(0x1F2630, 0xF0F3F7);
  private static final Colour BLAST = Colour.of(0xF2544B, 0xD3352F);
  private static final Colour SPARK = Colour.of(0xFFD75E, 0xF59B23);
  private static final Colour TURF = Colour.of(0x3FA86B, 0x2F8F58);
  private static final Colour TURF_EDGE = Colour.of(0x2B8552, 0x1F6A3F);
  private static final Colour FADED_FLAG = Colour.of(0xA9B2BE, 0x66717F);

  /** The customary colours of 1 to 8, which practised players read faster than the digits. */
  private static final List<Colour> NUMBERS =
      List.of(
          Colour.of(0x1560D4, 0x6CB2FF),
          Colour.of(0x197A34, 0x62D373),
          Colour.of(0xD1242F, 0xFF7F76),
          Colour.of(0x4B2A9E, 0xC5A3FF),
          Colour.of(0x8F3A12, 0xF5B04C),
          Colour.of(0x087880, 0x4FD6D6),
          Colour.TEXT,
          Colour.MUTED);

  private static final String SPIKES = "M.5 .17V.83M.17 .5H.83M.28 .28L.72 .72M.72 .28L.28 .72";
  private static final String BURST =
      "M.5 .06L.6 .22L.81 .15L.78 .38L.95 .5L.78 .62L.81 .85L.6 .78L.5 .94L.4 .78L.19 .85L.22 .62"
          + "L.05 .5L.22 .38L.19 .15L.4 .22Z";

  private SquarePainter() {}

  static void number(Pen pen, int number) {
    flat(pen, GROUND);
    if (number > 0) {
      pen.text(String.valueOf(number), 0.5, 0.5, 0.66, NUMBERS.get(number - 1));
    }
  }

  static void cover(Pen pen) {
    raised(pen, COVER, COVER_EDGE);
  }

  static void pressed(Pen pen) {
    flat(pen, PRESSED);
  }

  static void flag(Pen pen) {
    cover(pen);
    pennant(pen, FLAG, INK);
  }

  /** Paints a mine of a board that is won. */
  static void defused(Pen pen) {
    raised(pen, TURF, TURF_EDGE);
    pennant(pen, Colour.WHITE, Colour.WHITE);
  }

  static void wrongFlag(Pen pen) {
    flat(pen, GROUND);
    pennant(pen, FADED_FLAG, FADED_FLAG);
    pen.path("M.22 .22L.78 .78M.78 .22L.22 .78").stroke(Colour.DANGER, 0.09);
  }

  static void mine(Pen pen) {
    flat(pen, PRESSED);
    ball(pen, INK, PRESSED);
  }

  static void explosion(Pen pen) {
    flat(pen, BLAST);
    pen.path(BURST).fill(SPARK);
    ball(pen.moved(0.1, 0.1).scaled(0.8), Colour.BLACK, Colour.WHITE);
  }

  private static void flat(Pen pen, Colour colour) {
    pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.12).fill(colour);
  }

  private static void raised(Pen pen, Colour top, Colour edge) {
    flat(pen, edge);
    pen.roundRect(0.03, 0.03, 0.94, 0.88, 0.12).fill(top);
  }

  private static void pennant(Pen pen, Colour cloth, Colour pole) {
    pen.path("M.36 .19C.48 .13 .6 .29 .76 .22V.5C.6 .57 .48 .41 .36 .47Z").fill(cloth);
    pen.path("M.34 .19V.75").stroke(pole, 0.06);
  }

  private static void ball(Pen pen, Colour body, Colour glint) {
    pen.path(SPIKES).stroke(body, 0.075);
    pen.circle(0.5, 0.5, 0.235).fill(body);
    pen.circle(0.42, 0.42, 0.06).fill(glint);
  }
}
