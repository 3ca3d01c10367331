package org.gridhall.noahsark.scene;

import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** The sky, clouds and water of a picture from (0, 0) to its width and height. */
record Landscape(double width, double height) {
  static final Colour FAR_WATER = Colour.of(0x7CC0EE, 0x2F6DA3);
  static final Colour WATER = Colour.of(0x3F9BDF, 0x225889);

  private static final Colour CLOUD = Colour.of(0xFFFFFF, 0x566C90);
  private static final double CORNER = 0.14;
  private static final double WAVE_LENGTH = 0.8;
  private static final double WAVE_HEIGHT = 0.1;

  void paintSky(Pen pen, Colour sky) {
    pen.roundRect(0, 0, width, height, CORNER).fill(sky);
  }

  /** Paints a cloud that is one unit wide, about the middle of its base. */
  static void paintCloud(Pen pen) {
    pen.path(
            "M-0.36 0A0.14 0.14 0 0 1 -0.33 -0.28A0.22 0.22 0 0 1 0.08 -0.37"
                + "A0.16 0.16 0 0 1 0.34 -0.25A0.126 0.126 0 0 1 0.37 0Z")
        .fill(CLOUD);
  }

  /** Fills the bottom to a depth. A far layer has its crests between those of a near one. */
  void paintWater(Pen pen, double depth, boolean far) {
    int halves = 2 * Math.max(1, (int) Math.round(width / WAVE_LENGTH));
    double half = width / halves;
    StringBuilder path = new StringBuilder(PathText.of("M", 0, height - depth));
    path.append(
        PathText.of(
            "Q",
            half / 2,
            height - depth + (far ? WAVE_HEIGHT : -WAVE_HEIGHT) / 2,
            half,
            height - depth));
    for (int i = 2; i <= halves; i++) {
      path.append(PathText.of("T", i * half, height - depth));
    }
    path.append(PathText.of("L", width, height - CORNER))
        .append(PathText.of("Q", width, height, width - CORNER, height))
        .append(PathText.of("L", CORNER, height))
        .append(PathText.of("Q", 0, height, 0, height - CORNER));
    pen.path(path + "Z").fill(far ? FAR_WATER : WATER);
  }
}
