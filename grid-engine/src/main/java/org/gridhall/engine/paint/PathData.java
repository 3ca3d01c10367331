package org.gridhall.engine.paint;

import java.util.List;
import java.util.Set;
import org.gridhall.core.Cell;

/** SVG path data through points. */
final class PathData {
  /** Where the dashes of a cell's side begin and end. Those at its corners join the next side's. */
  private static final double[] DASHES = {0, 0.1, 0.24, 0.43, 0.57, 0.76, 0.9, 1};

  private static final double[] SOLID = {0, 1};

  /** An arrow keeps this far from the centres of its cells, so that it crosses no piece there. */
  private static final double CLEARANCE = 0.46;

  private static final double BARB = 0.13;

  private PathData() {}

  static String open(List<Point> points) {
    StringBuilder data = new StringBuilder();
    for (Point point : points) {
      Decimals.append(data.append(data.isEmpty() ? 'M' : 'L'), point.x());
      Decimals.append(data.append(' '), point.y());
    }
    return data.toString();
  }

  static String closed(List<Point> points) {
    return open(points) + "Z";
  }

  /** Returns those sides of some cells of an area that lie on its border. */
  static String border(CellShape shape, List<Cell> cells, Set<Cell> area, boolean dashed) {
    double[] stops = dashed ? DASHES : SOLID;
    StringBuilder data = new StringBuilder();
    int sides = shape.sides().size();
    for (Cell cell : cells) {
      for (int side = 0; side < sides; side++) {
        if (!area.contains(cell.step(shape.sides().get(side)))) {
          List<Point> corners = shape.corners(cell, 0);
          Point from = corners.get(side);
          Point to = corners.get((side + 1) % sides);
          for (int i = 0; i < stops.length; i += 2) {
            data.append(open(List.of(along(from, to, stops[i]), along(from, to, stops[i + 1]))));
          }
        }
      }
    }
    return data.toString();
  }

  /** Returns an arrow from each point to the next. */
  static String arrows(List<Point> points) {
    StringBuilder data = new StringBuilder();
    for (int i = 1; i < points.size(); i++) {
      Point from = points.get(i - 1);
      Point to = points.get(i);
      double length = Math.hypot(to.x() - from.x(), to.y() - from.y());
      if (length > 0) {
        double clear = Math.min(0.5, CLEARANCE / length);
        Point tip = along(to, from, clear);
        Point base = along(to, from, clear + BARB / length);
        double x = tip.x() - base.x();
        double y = tip.y() - base.y();
        data.append(open(List.of(along(from, to, clear), tip)));
        data.append(
            open(
                List.of(
                    new Point(base.x() - y, base.y() + x),
                    tip,
                    new Point(base.x() + y, base.y() - x))));
      }
    }
    return data.toString();
  }

  private static Point along(Point from, Point to, double part) {
    return new Point(from.x() + part * (to.x() - from.x()), from.y() + part * (to.y() - from.y()));
  }
}
