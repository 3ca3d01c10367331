package org.gridhall.chomp;

import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** Draws a moulded square of chocolate, or the pale poisoned one with its skull and crossbones. */
final class PiecePainter {
  private static final String LIT_SLOPES = "M.1 .9V.1H.9L.81 .19H.19V.81Z";
  private static final String SHADED_SLOPES = "M.1 .9H.9V.1L.81 .19V.81H.19Z";
  private static final String SHEEN = "M.19 .19H.62L.19 .62Z";

  private static final String BONES = "M.25 .58L.75 .77M.75 .58L.25 .77";
  private static final String SKULL =
      "M.39 .62V.55C.2 .45 .28 .19 .5 .19C.72 .19 .8 .45 .61 .55V.62Z";
  private static final String STAIN =
      "M.5 .07C.66 .03 .7 .17 .82 .2C.97 .26 .88 .42 .93 .54C.98 .7 .87 .74 .81 .85C.73 .98 .6 .88 .48 .93C.33 .98 .28 .88 .17 .83C.03 .75 .13 .6 .07 .48C.02 .33 .15 .3 .19 .18C.25 .05 .4 .1 .5 .07Z";
  private static final String STAR =
      "M0-1L.27-.37L.95-.31L.44 .14L.59 .81L0 .46L-.59 .81L-.44 .14L-.95-.31L-.27-.37Z";
  private static final Colour GOLD = Colour.of(0xF5BE32);
  private static final Colour GOLD_EDGE = Colour.of(0xB9800F, 0x7A5208);
  private static final Colour INK = Colour.of(0x1C2412);

  private record Flavour(Colour slab, Colour lit, Colour shaded, Colour top) {}

  private static final Flavour MILK =
      new Flavour(
          Colour.of(0x4F2A16), Colour.of(0x9A6038), Colour.of(0x3A1D0E), Colour.of(0x74401F));
  private static final Flavour VENOM =
      new Flavour(
          Colour.of(0x7FA821), Colour.of(0xE9FAA8), Colour.of(0x648A14), Colour.of(0xC3E650));

  private PiecePainter() {}

  static void paint(Pen pen, Piece piece) {
    Flavour flavour = piece == Piece.POISON ? VENOM : MILK;
    // The stroke closes the gap to the next tile, so that the bar is in one piece.
    pen.path("M.01 .01H.99V.99H.01Z").fill(flavour.slab()).stroke(flavour.slab(), 0.03);
    pen.path(LIT_SLOPES).fill(flavour.lit());
    pen.path(SHADED_SLOPES).fill(flavour.shaded());
    pen.rect(0.185, 0.185, 0.63, 0.63).fill(flavour.top());
    if (piece == Piece.POISON) {
      paintSkull(pen, flavour.top());
    } else {
      pen.path(SHEEN).fill(Colour.WHITE.faded(0.05));
    }
  }

  /** Paints what the poison leaves on the foil. */
  static void paintStain(Pen pen) {
    pen.path(STAIN).fill(VENOM.top()).stroke(VENOM.shaded(), 0.025);
    paintSkull(pen.moved(0.05, 0.06).scaled(0.9), VENOM.top());
  }

  static void paintStar(Pen pen, double radius) {
    pen.moved(0.5, 0.52).scaled(radius).path(STAR).fill(GOLD).stroke(GOLD_EDGE, 0.02 / radius);
  }

  private static void paintSkull(Pen pen, Colour ground) {
    pen.path(BONES).stroke(INK, 0.065);
    pen.path(SKULL).stroke(ground, 0.05).fill(INK);
    pen.circle(0.42, 0.4, 0.055).fill(Colour.WHITE);
    pen.circle(0.58, 0.4, 0.055).fill(Colour.WHITE);
    pen.polygon(0.5, 0.46, 0.527, 0.515, 0.473, 0.515).fill(Colour.WHITE);
    pen.path("M.463 .565V.61M.537 .565V.61").stroke(Colour.WHITE, 0.018);
  }
}
