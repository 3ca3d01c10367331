package org.gridhall.noahsark.scene;

import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.noahsark.animals.Animal;

/** The picture that a win ends on: the ark afloat under a rainbow, with the animals looking out. */
public final class Voyage {
  /** The subject fills a square of this side, amid as much sky and sea as it takes. */
  private static final double SIDE = 10;

  /** The share of the height that is sea, below the ark. */
  private static final double SEA = 0.21;

  private static final int FEWEST_WINDOWS = 6;
  private static final double FIGURE = 0.72;
  private static final double BAND = 0.3;
  private static final List<Colour> RAINBOW =
      List.of(
          Colour.of(0xF2695C, 0xD0594F),
          Colour.of(0xF9A14B, 0xD98A3F),
          Colour.of(0xFBD95B, 0xD9BB4E),
          Colour.of(0x7FCE78, 0x62AC63),
          Colour.of(0x62B0F0, 0x4E90CE),
          Colour.of(0xA48AE6, 0x846EC4));
  private static final Colour SKY = Colour.of(0xD2ECFD, 0x364B78);
  private static final Colour SUN = Colour.of(0xFFD75E, 0xF1E7C0);
  private static final Colour WING = Colour.of(0xC5D6E8);
  private static final Colour LEAF = Colour.of(0x4FA24B, 0x7FCE78);
  private static final Colour BEAK = Colour.of(0xF29B38);

  /** The cells in one unit of the picture. */
  private final double scale;

  private final Landscape landscape;

  /** Lays the picture out from the board's top left corner, to a size in cells. */
  public Voyage(double width, double height) {
    this.scale = Math.min(width, height) / SIDE;
    this.landscape = new Landscape(width / scale, height / scale);
  }

  /** Returns the cell in which the middle of the ark is. */
  public Cell cellOfArk() {
    return new Cell(
        (int) (scale * landscape.width() / 2),
        (int) (scale * (landscape.height() * (1 - SEA) - 1)));
  }

  /** Paints the picture, with each of one or more kinds at a window and some pairs on the roof. */
  public void paint(Pen board, List<Animal> kinds) {
    Pen pen = board.scaled(scale);
    Pen surface = pen.moved(landscape.width() / 2, landscape.height() * (1 - SEA));
    double depth = landscape.height() * SEA;
    landscape.paintSky(pen, SKY);
    paintWeather(surface);
    paintDove(surface.moved(0.1, -4.05));
    landscape.paintWater(pen, depth + 0.75, true);
    paintArk(surface.moved(0, 0.14), kinds);
    landscape.paintWater(pen, depth, false);
    for (int i = 0; i < 5; i++) {
      surface
          .moved(-4.1 + 1.85 * i, i % 2 == 0 ? 0.75 : 1.45)
          .path("M0 0Q0.2 0.16 0.4 0Q0.6 0.16 0.8 0")
          .stroke(Landscape.FAR_WATER, 0.06);
    }
  }

  private static void paintWeather(Pen surface) {
    surface.circle(3.75, -6.55, 0.85).fill(SUN.faded(0.25));
    surface.circle(3.75, -6.55, 0.6).fill(SUN);
    for (int band = 0; band < RAINBOW.size(); band++) {
      double radius = 4.5 - band * BAND;
      surface
          .path(
              PathText.of("M", -radius, -0.4)
                  + PathText.of("L", -radius, -2.1)
                  + PathText.of("A", radius, radius)
                  + PathText.of("0 0 1 ", radius, -2.1)
                  + PathText.of("L", radius, -0.4))
          .stroke(RAINBOW.get(band), BAND + 0.02);
    }
    Landscape.paintCloud(surface.moved(-3.6, -6.1).scaled(1.9));
    Landscape.paintCloud(surface.moved(3.8, -3.7).scaled(1.7));
  }

  private static void paintArk(Pen keel, List<Animal> kinds) {
    Ark ark = new Ark(Math.max(FEWEST_WINDOWS, kinds.size()));
    Pen pen = keel.scaled(Math.min(1.5, 9 / ark.length()));
    int pairs = Math.max(1, Math.min(kinds.size(), (int) (ark.roofLength() / (1.8 * FIGURE))));
    for (int pair = 0; pair < pairs; pair++) {
      double middle = (pair + 0.5 - pairs / 2.0) * ark.roofLength() / pairs;
      for (double left : new double[] {-0.93 * FIGURE, -0.07 * FIGURE}) {
        kinds
            .get(pair)
            .paintFigure(pen.moved(middle + left, -Ark.HEIGHT - 0.8 * FIGURE).scaled(FIGURE));
      }
    }
    ark.paint(
        pen, IntStream.range(0, ark.windows()).mapToObj(i -> kinds.get(i % kinds.size())).toList());
  }

  private static void paintDove(Pen sky) {
    Pen pen = sky.scaled(0.011);
    pen.path("M2 -4C2 -22 8 -36 20 -44C26 -28 24 -12 16 0Z").fill(WING);
    pen.path(
            "M42 -8C38 -20 24 -20 18 -6C8 -26 -10 -38 -32 -38C-30 -18 -20 -4 -10 4"
                + "L-50 8L-40 24L-16 18C10 30 36 20 42 -2Z")
        .fill(Colour.WHITE)
        .stroke(WING, 2.5);
    pen.polygon(41, -9, 52, -4, 41, -1).fill(BEAK);
    pen.circle(33, -8, 2.2).fill(Colour.BLACK);
    pen.path("M50 -4Q56 8 54 22").stroke(LEAF, 2.5);
    pen.path(
            "M54 6Q62 -2 70 4Q62 12 54 6ZM54 20Q64 22 62 33Q52 30 54 20ZM54 12Q44 12 43 22Q53 22 54 12Z")
        .fill(LEAF);
  }
}
