package org.gridhall.noahsark.scene;

import java.util.List;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.noahsark.animals.Animal;

/**
 * The ark from the side, as long as its windows need: a row in the hull, then a shorter one in the
 * cabin. The origin is the middle of the keel.
 */
record Ark(int windows) {
  static final double HEIGHT = 1.84;

  /** The hull's windows begin this far above the keel. */
  static final double SILL = 0.26;

  private static final int MOST_WINDOWS = 26;
  private static final double PITCH = 0.56;
  private static final double WINDOW = 0.48;
  private static final double DECK = -0.86;
  private static final double EAVES = -1.5;

  /** How far the bow and the stern reach past the windows. */
  private static final double OVERHANG = 0.85;

  private static final Colour HULL = Colour.of(0xB0703C, 0x96602F);
  private static final Colour SEAM = Colour.of(0x8F562B, 0x774922);
  private static final Colour RAIL = Colour.of(0x74421F, 0x603818);
  private static final Colour CABIN = Colour.of(0xF3D9A4, 0xD2B47C);
  private static final Colour ROOF = Colour.of(0xD2553F, 0xB54936);
  private static final Colour ROOF_EDGE = Colour.of(0xA83E2E, 0x8C3326);
  private static final Colour UNLIT = Colour.of(0x5A3519, 0x3A2312);

  /** Returns an ark with up to so many windows, that is no longer than a length. */
  static Ark fitting(int windows, double length) {
    int inHull = (int) ((length - 2 * OVERHANG) / PITCH);
    return new Ark(Math.min(windows, Math.min(MOST_WINDOWS, 2 * inHull - 2)));
  }

  double length() {
    return 2 * (halfRow() + OVERHANG);
  }

  double roofLength() {
    return 2 * halfCabin() - 0.3;
  }

  double windowX(int window) {
    double fromMiddle =
        window < inHull()
            ? window - (inHull() - 1) / 2.0
            : window - inHull() - (windows - inHull() - 1) / 2.0;
    return fromMiddle * PITCH;
  }

  double windowY(int window) {
    return window < inHull() ? -SILL - WINDOW / 2 : -1.17;
  }

  /** Paints the ark with an animal, or {@link Animal#EMPTY}, for each window. */
  void paint(Pen pen, List<Animal> passengers) {
    double cabin = halfCabin();
    pen.rect(-cabin, EAVES, 2 * cabin, DECK - EAVES).fill(CABIN);
    pen.polygon(
            -cabin - 0.22,
            EAVES,
            -cabin + 0.15,
            0.03 - HEIGHT,
            cabin - 0.15,
            0.03 - HEIGHT,
            cabin + 0.22,
            EAVES)
        .fill(ROOF)
        .stroke(ROOF, 0.06);
    pen.line(-cabin - 0.22, EAVES, cabin + 0.22, EAVES).stroke(ROOF_EDGE, 0.08);
    paintHull(pen);
    for (int window = 0; window < windows; window++) {
      Pen pane =
          pen.moved(windowX(window) - WINDOW / 2, windowY(window) - WINDOW / 2).scaled(WINDOW);
      if (passengers.get(window).isPresent()) {
        passengers.get(window).paint(pane);
      } else {
        pane.roundRect(0.14, 0.14, 0.72, 0.72, window < inHull() ? 0.36 : 0.14).fill(UNLIT);
      }
    }
  }

  private void paintHull(Pen pen) {
    double row = halfRow();
    double tip = row + OVERHANG - 0.05;
    double prow = DECK - 0.34;
    String rail =
        PathText.of("M", -tip, prow)
            + PathText.of("Q", 0.2 - tip, DECK, -row + 0.1, DECK)
            + PathText.of("L", row - 0.1, DECK)
            + PathText.of("Q", tip - 0.2, DECK, tip, prow);
    String keel =
        PathText.of("C", tip, -0.5, row + 0.4, 0, row - 0.25, 0)
            + PathText.of("L", 0.25 - row, 0)
            + PathText.of("C", -row - 0.4, 0, -tip, -0.5, -tip, prow);
    pen.path(rail + keel + "Z").fill(HULL);
    pen.line(-row - 0.58, -0.62, row + 0.58, -0.62).stroke(SEAM, 0.025);
    pen.line(-row - 0.43, -0.4, row + 0.43, -0.4).stroke(SEAM, 0.025);
    pen.line(-row - 0.18, -0.18, row + 0.18, -0.18).stroke(SEAM, 0.025);
    pen.path(rail).stroke(RAIL, 0.1);
  }

  private int inHull() {
    return windows / 2 + (windows > 2 ? 1 : windows % 2);
  }

  private double halfRow() {
    return Math.max(2, inHull()) * PITCH / 2;
  }

  private double halfCabin() {
    return Math.max(1.5, windows - inHull()) * PITCH / 2 + 0.14;
  }
}
