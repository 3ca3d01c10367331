package org.gridhall.samegame;

import java.util.EnumSet;
import java.util.List;
import org.gridhall.core.Pen;
import org.gridhall.core.Tile;

/**
 * What a cell holds: one of 26 kinds, named after its shape, or nothing. Small games use the first
 * few, so those differ most. Outlines are SVG path data in a square from -10 to 10.
 */
enum Gem implements Tile {
  CIRCLE(0xD6363E, "M-8 0A8 8 0 0 0 8 0A8 8 0 0 0 -8 0Z"),
  TRIANGLE(0xFFC93C, "M0 -9L10 8H-10Z"),
  PLUS(0x2B6FDB, "M-3 -9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z"),
  DIAMOND(0x5BCB7B, "M0 -10L8 0L0 10L-8 0Z"),
  STAR(0x7A3FC4, "M0 -10L2.8 -3.3L10 -2.7L4.5 2L6.2 9L0 5.3L-6.2 9L-4.5 2L-10 -2.7L-2.8 -3.3Z"),
  SQUARE(0xFF9440, "M-7 -7H7V7H-7Z"),
  RING(0x7FE0EA, "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0 -9 0ZM-5 0A5 5 0 0 1 5 0A5 5 0 0 1 -5 0Z"),
  HEART(0xFFA8D2, "M0 9C-17 -2 -6 -14 0 -4C6 -14 17 -2 0 9Z"),
  MOON(0x2F4584, "M5 -9A9.5 9.5 0 1 0 8 7A9 9 0 0 1 5 -9Z"),
  BOLT(0x8C5A36, "M4 -11L-8 2H-1L-4 11L8 -2H1Z"),
  CROSS(0xC4E24F, "M-9 -6L-6 -9L0 -3L6 -9L9 -6L3 0L9 6L6 9L0 3L-6 9L-9 6L-3 0Z"),
  WEDGE(0x0E8578, "M-10 -7H10L0 9Z"),
  RAILS(0xBD2C8E, "M-9 -7H9V-2.5H-9ZM-9 2.5H9V7H-9Z"),
  PILLARS(0xC9B6FA, "M-7 -9H-2.5V9H-7ZM2.5 -9H7V9H2.5Z"),
  HOURGLASS(0x687586, "M-8 -9H8L1.5 0L8 9H-8L-1.5 0Z"),
  FRAME(0x8F2438, "M-9 -9H9V9H-9ZM-5 -5V5H5V-5Z"),
  WINDOW(0xE8D3A6, "M-8 -8h6v6h-6ZM2 -8h6v6h-6ZM-8 2h6v6h-6ZM2 2h6v6h-6Z"),
  ARROW(0x2B7A2F, "M-10 -3H0V-9L10 0L0 9V3H-10Z"),
  CHEVRON(0x85B8FF, "M0 -8L10 2V8L0 -1L-10 8V2Z"),
  SLASH(0xC2500F, "M5 -9L9 -5L-5 9L-9 5Z"),
  BAR(0xB2F0D0, "M-10 -3H10V3H-10Z"),
  CHEQUER(0x5B5BE6, "M-9 -9H0V0H-9ZM0 0H9V9H0Z"),
  CUP(0xC5CBD3, "M-9 -8H-4V0A4 4 0 0 0 4 0V-8H9V0A9 9 0 0 1 -9 0Z"),
  HAMMER(0x77761A, "M-9 -9H9V-3H2.5V9H-2.5V-3H-9Z"),
  CORNER(0xFF9E8F, "M-8 -8H-2V2H8V8H-8Z"),
  DOT(0x55305E, "M-3.5 0A3.5 3.5 0 0 0 3.5 0A3.5 3.5 0 0 0 -3.5 0Z"),
  EMPTY(0, "");

  /** The kinds of tile, in the order of their letters. */
  static final List<Gem> KINDS = List.copyOf(EnumSet.range(CIRCLE, DOT));

  private final int rgb;
  private final String outline;

  Gem(int rgb, String outline) {

    this.rgb = rgb;
    this.outline = outline;
  }

  boolean isTile() {
    return this != EMPTY;
  }

  int rgb() {
    return rgb;
  }

  String outline() {
    return outline;
  }

  @Override
  public char symbol() {
    return isTile() ? (char) ('a' + ordinal()) : '.';
  }

  @Override
  public void paint(Pen pen) {
    TileStyle.COLOURS.paint(pen, this);
  }
}
