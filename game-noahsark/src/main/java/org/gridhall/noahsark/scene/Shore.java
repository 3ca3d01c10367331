package org.gridhall.noahsark.scene;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.noahsark.animals.Animal;

/** The strip below a board: the ark on a hill, and the water that climbs it. */
public final class Shore {
  private static final double HEIGHT = 2.5;
  private static final double HILL = 0.54;
  private static final double LOW_WATER = 0.15;
  private static final double HIGH_WATER = HILL + Ark.SILL - 0.08;

  /** The water rises in so many steps, so that most seconds of a long game repaint nothing. */
  private static final int LEVELS = 60;

  private static final Colour SKY = Colour.of(0xDDF0FC, 0x243755);
  private static final Colour GRASS = Colour.of(0x86C765, 0x3F7D47);
  private static final Colour FAR_HILLS = Colour.of(0xBFE0C4, 0x2D4F59);

  private final double top;

  /** The cells in one unit of the picture. */
  private final double scale;

  private final Landscape landscape;
  private final Ark ark;

  /** Lays the strip out under a board of a size, from a height in cells, for so many pairs. */
  public Shore(int columns, int rows, double top, int pairs) {
    double wanted = Math.min(3, 0.26 + 0.068 * Math.max(columns, rows));
    this.top = top;
    this.scale = Math.min(wanted, Math.min(columns / 4.5, rows / 2.0));
    this.landscape = new Landscape(columns / scale, HEIGHT);
    this.ark = Ark.fitting(pairs, landscape.width() - 0.8);
  }

  /** Returns where the strip ends, in cells from the top of the board. */
  public double bottom() {
    return top + HEIGHT * scale;
  }

  /** Returns how many windows the ark has. */
  public int windows() {
    return ark.windows();
  }

  /** Returns the cell, off the board, in which a window is. */
  public Cell cellOf(int window) {
    return new Cell(
        (int) (scale * (landscape.width() / 2 + ark.windowX(window))),
        (int) (top + scale * (HEIGHT - HILL + ark.windowY(window))));
  }

  /** Paints all but the water, with an animal or {@link Animal#EMPTY} for each window. */
  public void paintLand(Pen board, List<Animal> passengers) {
    Pen pen = board.moved(0, top).scaled(scale);
    double width = landscape.width();
    double foot = HEIGHT - LOW_WATER + 0.02;
    landscape.paintSky(pen, SKY);
    Landscape.paintCloud(pen.moved(0.35 + width * 0.05, 0.62).scaled(0.85));
    Landscape.paintCloud(pen.moved(width * 0.95 - 0.3, 0.5).scaled(0.65));
    pen.path(
            PathText.of("M", 0, foot)
                + PathText.of("L", 0, 1.6)
                + PathText.of("Q", width * 0.12, 1.1, width * 0.3, 1.6)
                + PathText.of("T", width * 0.7, 1.7)
                + PathText.of("Q", width * 0.9, 1.15, width, 1.45)
                + PathText.of("L", width, foot)
                + "Z")
        .fill(FAR_HILLS);
    Pen keel = pen.moved(width / 2, HEIGHT - HILL);
    double slope = Math.min(width / 2, ark.length() / 2 + 1.5);
    double summit = ark.length() / 2 - 1;
    double drop = foot - (HEIGHT - HILL);
    keel.path(
            PathText.of("M", -slope, drop)
                + PathText.of("Q", -summit - 0.8, -0.08, -summit, -0.08)
                + PathText.of("L", summit, -0.08)
                + PathText.of("Q", summit + 0.8, -0.08, slope, drop)
                + "Z")
        .fill(GRASS);
    ark.paint(keel, passengers);
  }

  /** Paints the water, which reaches the lower windows when all the time is used. */
  public void paintWater(Pen board, double timeUsed) {
    Pen pen = board.moved(0, top).scaled(scale);
    double depth = LOW_WATER + (HIGH_WATER - LOW_WATER) * Math.floor(timeUsed * LEVELS) / LEVELS;
    landscape.paintWater(pen, depth + 0.06, true);
    landscape.paintWater(pen, depth, false);
  }
}
