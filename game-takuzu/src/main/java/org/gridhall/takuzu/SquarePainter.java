package org.gridhall.takuzu;

import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.Shape;
import org.gridhall.takuzu.solver.CellColour;

/**
 * The look of one cell. Red is dark with a bar and blue is light with a ring, after their digits,
 * so neither needs colour vision. Only a padlock tells a given, and a trial's cell is dashed.
 */
final class SquarePainter {
  /** The colour of a tile, of what is drawn on it, and of its figures on the background. */
  private record Palette(Colour tile, Colour ink, Colour text) {}

  private static final Palette RED =
      new Palette(Colour.of(0xD23F47, 0xC93D46), Colour.WHITE, Colour.of(0xC23440, 0xFF8F8F));
  private static final Palette BLUE =
      new Palette(
          Colour.of(0x7DBEF5, 0x74B4EC), Colour.of(0x0F3D70), Colour.of(0x1D69B3, 0x8CC6FA));

  /** The corners of a cell, and a dash in the middle of each side. */
  private static final String DASHES =
      "M.08 .24V.17L.105 .105L.17 .08H.24M.4 .08H.6M.76 .08H.83L.895 .105L.92 .17V.24M.92 .4V.6"
          + "M.92 .76V.83L.895 .895L.83 .92H.76M.6 .92H.4M.24 .92H.17L.105 .895L.08 .83V.76M.08 .6V.4";

  private SquarePainter() {}

  /** Paints a square as it is in play. */
  static void paint(Pen pen, Square square, boolean digit) {
    paintUnlocked(pen, square, digit);
    if (square.isGiven()) {
      Pen corner = pen.moved(0.81, 0.825);
      Colour ink = palette(square.colour()).ink().faded(0.7);
      corner.path("M-.036 -.045V-.06C-.036 -.112 .036 -.112 .036 -.06V-.045").stroke(ink, 0.022);
      corner.roundRect(-0.062, -0.034, 0.124, 0.094, 0.018).fill(ink);
    }
  }

  /** Paints a square with nothing to tell a given, as in a solved grid. */
  static void paintUnlocked(Pen pen, Square square, boolean digit) {
    if (square != Square.EMPTY) {
      Palette palette = palette(square.colour());
      tile(pen).fill(palette.tile());
      sign(
          pen,
          square,
          digit,
          digit ? palette.ink() : palette.ink().faded(square.is(CellColour.RED) ? 0.4 : 0.28));
    }
  }

  /** Paints a square that a trial has changed, be it to empty. */
  static void paintPencil(Pen pen, Square square, boolean digit) {
    Colour ink = square == Square.EMPTY ? Colour.MUTED : text(square.colour());
    if (square != Square.EMPTY) {
      tile(pen).fill(Colour.BACKGROUND).fill(swatch(square.colour()).faded(0.12));
      sign(pen, square, digit, ink);
    }
    dashes(pen, ink);
  }

  /** Paints the digit alone: a given as print on a faint tint, a player's as handwriting. */
  static void paintOnPaper(Pen pen, Square square, boolean tentative) {
    String digit = String.valueOf(square.symbol());
    if (square.isGiven()) {
      pen.roundRect(0, 0, 1, 1, 0).fill(Colour.TEXT.faded(0.07));
      pen.text(digit, 0.5, 0.5, 0.6, Colour.TEXT);
    } else if (square != Square.EMPTY) {
      pen.text(digit, 0.5, 0.5, 0.5, Colour.MUTED);
    }
    if (tentative) {
      dashes(pen.moved(0.1, 0.1).scaled(0.8), Colour.MUTED);
    }
  }

  /** Returns how red or blue tiles are filled. */
  static Colour swatch(CellColour colour) {
    return palette(colour).tile();
  }

  /** Returns the shade of red or blue that can be read on the background. */
  static Colour text(CellColour colour) {
    return palette(colour).text();
  }

  private static Palette palette(CellColour colour) {
    return colour == CellColour.RED ? RED : BLUE;
  }

  private static Shape tile(Pen pen) {
    return pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.1);
  }

  private static void dashes(Pen pen, Colour ink) {
    pen.path(DASHES).stroke(ink, 0.035);
  }

  private static void sign(Pen pen, Square square, boolean digit, Colour ink) {
    if (digit) {
      pen.text(String.valueOf(square.symbol()), 0.5, 0.5, 0.52, ink);
    } else if (square.is(CellColour.RED)) {
      pen.line(0.5, 0.39, 0.5, 0.61).stroke(ink, 0.06);
    } else {
      pen.circle(0.5, 0.5, 0.115).stroke(ink, 0.05);
    }
  }
}
