package org.gridhall.engine.paint;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Direction;
import org.gridhall.core.Pen;

/**
 * Paints the host's marks. They have a contrasting edge, so that they show on any game's colours.
 */
public final class MarkPainter {
  private static final Colour HALO = Colour.WHITE.faded(0.9);
  private static final Colour INK = Colour.of(0x14181F);
  private static final Colour CHOICE = Colour.of(0x0B62D0, 0x2F81F7);
  private static final Colour ADVICE = Colour.of(0xF2A900);
  private static final Colour ERROR = Colour.of(0xD1132B);
  private static final Colour LAST = Colour.of(0xF26B1D);

  private MarkPainter() {}

  public static void paint(Surface surface, Picture<?> picture, Map<Mark, List<Cell>> marks) {
    for (Mark mark : Mark.values()) {
      List<Cell> cells = marks.getOrDefault(mark, List.of());
      if (!cells.isEmpty()) {
        paint(surface, picture, mark, cells);
      }
    }
  }

  private static void paint(Surface surface, Picture<?> picture, Mark mark, List<Cell> cells) {
    Pen pen = picture.boardPen(surface);
    switch (mark) {
      case SPOTLIGHT -> veil(pen, picture, new HashSet<>(cells));
      case LAST_MOVE -> lastMove(pen, cells);
      case LEGAL -> cells.forEach(cell -> dot(pen.at(cell), 0.11, INK.faded(0.55), HALO));
      case MOVABLE ->
          cells.forEach(cell -> pen.at(cell).circle(0.5, 0.5, 0.455).stroke(HALO, 0.04));
      case TARGET -> cells.forEach(cell -> dot(pen.at(cell), 0.15, CHOICE, HALO));
      case PREVIEW -> area(pen, picture, cells, Colour.WHITE.faded(0.28), CHOICE.faded(0.8), 0.04);
      case ARMED -> area(pen, picture, cells, Colour.WHITE.faded(0.42), INK, 0.07);
      case EVIDENCE -> area(pen, picture, cells, ADVICE.faded(0.14), ADVICE, 0.06);
      case PATH -> chosen(pen, cells, true);
      case PLAYED -> chosen(pen, cells, picture.style().showsTargets());
      case SUGGESTION -> suggestion(pen, cells, picture.style().showsTargets());
      case MISTAKE -> {
        area(pen, picture, cells, ERROR.faded(0.1), ERROR, 0.06);
        cells.forEach(cell -> warning(picture.tilePen(surface, cell)));
      }
      case CURSOR -> cells.forEach(cell -> cursor(pen.at(cell)));
    }
  }

  /** Draws a line through the centres of cells. */
  static void route(Pen pen, List<Cell> cells, Colour colour) {
    if (cells.size() > 1) {
      double[] points =
          cells.stream()
              .flatMapToDouble(cell -> DoubleStream.of(cell.column() + 0.5, cell.row() + 0.5))
              .toArray();
      pen.line(points).stroke(HALO.faded(colour.opacity()), 0.15).stroke(colour, 0.09);
    }
  }

  /** Adds a spotlight on all that a suggestion speaks of, if there is one. */
  public static void spotlight(Map<Mark, List<Cell>> marks) {
    if (marks.containsKey(Mark.SUGGESTION)) {
      marks.put(
          Mark.SPOTLIGHT,
          Stream.of(Mark.SUGGESTION, Mark.EVIDENCE, Mark.PLAYED)
              .flatMap(mark -> marks.getOrDefault(mark, List.of()).stream())
              .toList());
    }
  }

  private static void veil(Pen pen, Picture<?> picture, Set<Cell> bright) {
    StringBuilder rest = new StringBuilder();
    for (Cell cell : picture.cells()) {
      if (!bright.contains(cell)) {
        rest.append('M').append(cell.column()).append(' ').append(cell.row()).append("h1v1h-1z");
      }
    }
    if (!rest.isEmpty()) {
      pen.path(rest.toString()).fill(Colour.BACKGROUND.faded(0.42));
    }
  }

  private static void lastMove(Pen pen, List<Cell> cells) {
    for (Cell cell : cells.subList(0, cells.size() - 1)) {
      if (!cell.equals(cells.get(cells.size() - 1))) {
        pen.at(cell).circle(0.5, 0.5, 0.11).stroke(LAST, 0.045);
      }
    }
    pen.at(cells.get(cells.size() - 1))
        .roundRect(0.035, 0.035, 0.93, 0.93, 0.1)
        .stroke(LAST, 0.055);
  }

  private static void dot(Pen pen, double radius, Colour colour, Colour edge) {
    pen.circle(0.5, 0.5, radius).fill(colour).stroke(edge, 0.025);
  }

  private static void chosen(Pen pen, List<Cell> cells, boolean joined) {
    route(pen, joined ? cells : List.of(), CHOICE);
    for (Cell cell : cells) {
      pen.at(cell).roundRect(0.03, 0.03, 0.94, 0.94, 0.14).stroke(HALO, 0.18).stroke(CHOICE, 0.11);
    }
  }

  private static void suggestion(Pen pen, List<Cell> cells, boolean joined) {
    route(pen, joined ? cells : List.of(), ADVICE);
    for (Cell cell : cells) {
      pen.at(cell).circle(0.5, 0.5, 0.4).stroke(INK.faded(0.8), 0.13).stroke(ADVICE, 0.085);
    }
  }

  private static void warning(Pen pen) {
    pen.circle(0.75, 0.25, 0.135).fill(Colour.WHITE).stroke(ERROR, 0.03);
    pen.text("!", 0.75, 0.25, 0.21, ERROR);
  }

  private static void cursor(Pen pen) {
    pen.path("M.04 .3V.04H.3M.7 .04H.96V.3M.96 .7V.96H.7M.3 .96H.04V.7")
        .stroke(HALO, 0.13)
        .stroke(INK, 0.07);
  }

  /** Tints the cells in sight, and draws one border around each patch of them. */
  private static void area(
      Pen pen, Picture<?> picture, List<Cell> cells, Colour tint, Colour edge, double width) {
    Set<Cell> area = new HashSet<>(cells);
    StringBuilder inside = new StringBuilder();
    StringBuilder border = new StringBuilder();
    for (Cell cell : picture.cells()) {
      if (area.contains(cell)) {
        String corner = "M" + cell.column() + " " + cell.row();
        inside.append(corner).append("h1v1h-1z");
        border
            .append(area.contains(cell.step(Direction.UP)) ? "" : corner + "h1")
            .append(area.contains(cell.step(Direction.LEFT)) ? "" : corner + "v1")
            .append(area.contains(cell.step(Direction.DOWN)) ? "" : corner + "m0 1h1")
            .append(area.contains(cell.step(Direction.RIGHT)) ? "" : corner + "m1 0v1");
      }
    }
    if (!inside.isEmpty()) {
      pen.path(inside.toString()).fill(tint);
    }
    if (!border.isEmpty()) {
      pen.path(border.toString())
          .stroke(edge.equals(ADVICE) ? INK.faded(0.8) : HALO, width + 0.045)
          .stroke(edge, width);
    }
  }
}
