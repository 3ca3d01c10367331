package org.gridhall.engine.paint;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.Shape;

/** Paints the host's marks, each in its {@link MarkStyle}. */
public final class MarkPainter {
  private static final double OUTLINE_INSET = 0.04;

  private MarkPainter() {}

  public static void paint(Surface surface, Picture<?> picture, Map<Mark, List<Cell>> marks) {
    for (Mark mark : Mark.values()) {
      List<Cell> cells = marks.getOrDefault(mark, List.of());
      if (!cells.isEmpty()) {
        paint(surface, picture, MarkStyle.of(mark).onCellsOf(surface.cellPixels()), cells);
      }
    }
  }

  private static void paint(
      Surface surface, Picture<?> picture, MarkStyle style, List<Cell> cells) {
    SurfacePen pen = picture.boardPen(surface);
    Set<Cell> marked = new HashSet<>(cells);
    if (style.veil() != null) {
      cover(pen, picture, cell -> picture.has(cell) && !marked.contains(cell), style.veil());
    }
    List<Cell> inSight = picture.cells().stream().filter(marked::contains).toList();
    CellShape shape = picture.shape();
    if (style.tint() != null && !inSight.isEmpty()) {
      cover(pen, picture, marked::contains, style.tint());
      stroke(pen, PathData.border(shape, inSight, marked, style.dashed()), style.border());
    }
    if (!style.route().isEmpty() && (style.alwaysRouted() || picture.style().showsTargets())) {
      stroke(pen, PathData.arrows(centres(shape, cells)), style.route());
    }
    Cell end = cells.get(cells.size() - 1);
    for (Cell cell : style.each().isEmpty() ? List.<Cell>of() : inSight) {
      boolean last = cell.equals(end) && !style.last().isEmpty();
      if (shape != CellShape.SQUARES
          && !style.outline().isEmpty()
          && (last || style.last().isEmpty())) {
        stroke(pen, PathData.closed(shape.corners(cell, OUTLINE_INSET)), style.outline());
      } else {
        Pen fitted = picture.tilePen(surface, cell).shrunk(shape.room(cell), shape.room(cell), 1);
        (last ? style.last() : style.each()).forEach(op -> op.replay(fitted));
      }
    }
  }

  /** Draws a line through the centres of cells. */
  static void trace(SurfacePen pen, List<Cell> cells, double opacity) {
    Shape line = pen.path(PathData.open(centres(pen.shape(), cells)));
    for (MarkStyle.Line one :
        MarkStyle.of(Mark.PATH).onCellsOf(pen.surface().cellPixels()).route()) {
      line.stroke(one.colour().faded(opacity), one.width());
    }
  }

  private static List<Point> centres(CellShape shape, List<Cell> cells) {
    return cells.stream().map(cell -> shape.centre(cell.column(), cell.row())).toList();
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

  /** Squares are covered a run at a time, which is quicker to fill, and to change in one place. */
  private static void cover(Pen pen, Picture<?> picture, Predicate<Cell> wanted, Colour colour) {
    List<Cell> cells = picture.cells().stream().filter(wanted).toList();
    if (picture.shape() == CellShape.SQUARES) {
      int start = 0;
      for (int end = 1; end <= cells.size(); end++) {
        Cell last = cells.get(end - 1);
        if (end == cells.size()
            || cells.get(end).row() != last.row()
            || Math.abs(cells.get(end).column() - last.column()) != 1) {
          int left = Math.min(cells.get(start).column(), last.column());
          pen.rect(left, last.row(), end - start, 1).fill(colour);
          start = end;
        }
      }
    } else if (!cells.isEmpty()) {
      StringBuilder figures = new StringBuilder();
      cells.forEach(cell -> figures.append(PathData.closed(picture.shape().corners(cell, 0))));
      pen.path(figures.toString()).fill(colour);
    }
  }

  private static void stroke(Pen pen, String path, List<MarkStyle.Line> lines) {
    if (!path.isEmpty()) {
      MarkStyle.stroke(pen.path(path), lines);
    }
  }
}
