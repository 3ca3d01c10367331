package org.gridhall.samegame;

import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** The ways to show a tile's kind. Each has a mark, so none needs colour vision. */
enum TileStyle {
  COLOURS,
  NUMBERS,
  LETTERS;

  private static final double OUTLINE_SCALE = 0.028;
  private static final double MIDDLE = 0.475;

  void paint(Pen pen, Gem gem) {
    if (!gem.isTile()) {
      return;
    }
    Colour colour = Colour.of(gem.rgb());
    pen.roundRect(0.035, 0.035, 0.93, 0.93, 0.16).fill(shade(gem.rgb(), 0.75));
    pen.roundRect(0.035, 0.035, 0.93, 0.87, 0.16).fill(colour);
    Colour ink = ink(gem);
    switch (this) {
      case COLOURS -> pen.moved(0.5, MIDDLE).scaled(OUTLINE_SCALE).path(gem.outline()).fill(ink);
      case NUMBERS -> pen.text(String.valueOf(gem.ordinal() + 1), 0.5, MIDDLE, 0.58, ink);
      case LETTERS ->
          pen.text(String.valueOf(Character.toUpperCase(gem.symbol())), 0.5, MIDDLE, 0.64, ink);
    }
  }

  /** Returns the colour of a kind's mark. A shape is bolder than text, and can be softer. */
  Colour ink(Gem gem) {
    return isLight(gem.rgb()) ? shade(gem.rgb(), this == COLOURS ? 0.44 : 0.26) : Colour.WHITE;
  }

  private static Colour shade(int rgb, double brightness) {
    int shade = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      shade |= (int) (brightness * ((rgb >> shift) & 0xFF)) << shift;
    }
    return Colour.of(shade);
  }

  private static boolean isLight(int rgb) {
    return 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 0xFF) + 0.114 * (rgb & 0xFF) > 140;
  }
}
