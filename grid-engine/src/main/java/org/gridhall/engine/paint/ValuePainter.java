package org.gridhall.engine.paint;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.Shape;

/** Writes each move's value on the cell where it ends. */
public final class ValuePainter {
  private static final Colour BEST = Colour.of(0x0B5CC4);
  private static final Colour OTHER = Colour.of(0xFFFDF2);
  private static final Colour INK = Colour.of(0x14181F);
  private static final double HEIGHT = 0.42;
  private static final double LARGEST_TEXT = 0.28;

  /** How far labels that would share a cell are moved towards where their moves come from. */
  private static final double STEP_BACK = 0.45;

  private ValuePainter() {}

  /** What is written for one move. A best one is white on blue, and an exact one has a frame. */
  public record Label(Move move, String text, boolean best, boolean exact) {}

  /** Takes the best labels first, since they get a place that several would need. */
  public static List<DrawOp> ops(Picture<?> upright, List<Label> labels) {
    List<Label> placed = labels.stream().filter(label -> !label.move().cells().isEmpty()).toList();
    Map<Cell, Long> arrivals =
        placed.stream()
            .collect(
                Collectors.groupingBy(label -> label.move().lastCell(), Collectors.counting()));
    Map<Point, Label> byPlace = new LinkedHashMap<>();
    for (Label label : placed) {
      boolean shared = arrivals.getOrDefault(label.move().lastCell(), 0L) > 1;
      byPlace.putIfAbsent(place(upright, label.move().cells(), shared), label);
    }
    return DrawOp.record(
        surface ->
            byPlace.forEach(
                (at, label) -> paint(new SurfacePen(surface).moved(at.x(), at.y()), label)));
  }

  private static Point place(Picture<?> upright, List<Cell> route, boolean shared) {
    Point end = upright.centreOf(route.get(route.size() - 1));
    if (!shared || route.size() == 1 || !upright.style().showsTargets()) {
      return end;
    }
    Point from = upright.centreOf(route.get(route.size() - 2));
    return new Point(
        end.x() + STEP_BACK * Math.signum(from.x() - end.x()),
        end.y() + STEP_BACK * Math.signum(from.y() - end.y()));
  }

  private static void paint(Pen pen, Label label) {
    int length = label.text().length();
    double size = Math.min(LARGEST_TEXT, 1.05 / length);
    double width = Math.min(0.86, 0.22 + 0.68 * size * length);
    Shape ground =
        pen.roundRect(-width / 2, -HEIGHT / 2, width, HEIGHT, label.exact() ? 0.05 : HEIGHT / 2);
    ground.fill(label.best() ? BEST : OTHER.faded(0.9));
    if (label.exact()) {
      ground.stroke(label.best() ? Colour.WHITE : INK, 0.03);
    }
    pen.text(label.text(), 0, 0, size, label.best() ? Colour.WHITE : INK);
  }
}
