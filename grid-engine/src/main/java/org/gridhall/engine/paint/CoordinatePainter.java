package org.gridhall.engine.paint;

import org.gridhall.core.Cell;
import org.gridhall.core.Colour;

/** Writes the columns' letters and the rows' numbers, small whatever the size of a cell. */
final class CoordinatePainter {
  /** They stand in the outermost part of the margin, which is this wide, in cells. */
  private static final double BAND = 0.5;

  private static final double USUAL_SIZE = 0.22;
  private static final double LEAST_PIXELS = 9;
  private static final double MOST_PIXELS = 12;

  /** Beside smaller cells there is no room for a letter that can be read. */
  private static final double SMALLEST_CELL_PIXELS = 14;

  /** A digit's width with a little air, in font sizes. */
  private static final double DIGIT_WIDTH = 0.62;

  private CoordinatePainter() {}

  static void paint(Surface surface, Picture<?> picture) {
    double pixels = surface.cellPixels();
    if (pixels < SMALLEST_CELL_PIXELS) {
      return;
    }
    double wanted = Math.max(LEAST_PIXELS, Math.min(MOST_PIXELS, USUAL_SIZE * pixels)) / pixels;
    double size = Math.min(BAND, wanted);
    double edge = BAND - picture.style().marginBefore() - Math.min(BAND / 2, size);
    for (int x = 0; x < picture.board().width(); x++) {
      Cell cell = picture.place(new Cell(x, 0));
      surface.lightText(
          Cell.columnName(cell.column()), picture.centreOf(cell).x(), edge, size, Colour.MUTED);
    }
    double first = picture.centreOf(picture.place(new Cell(0, 0))).x();
    for (int y = 0; y < picture.board().height(); y++) {
      Cell cell = picture.place(new Cell(0, y));
      Point centre = picture.centreOf(cell);
      String number = String.valueOf(cell.row() + 1);
      double fitting = Math.min(size, BAND / DIGIT_WIDTH / number.length());
      surface.lightText(number, edge + centre.x() - first, centre.y(), fitting, Colour.MUTED);
    }
  }
}
