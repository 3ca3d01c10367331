package org.gridhall.launcher.board;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.SVGPath;
import org.gridhall.engine.paint.Outline;

/** Measures outlines. Paths are slow to measure and often repeat, so recent ones are remembered. */
final class OutlineBounds {
  private static final int MOST_REMEMBERED = 2000;
  private static final int LONGEST_REMEMBERED = 4000;
  private static final Map<String, Rectangle2D> PATHS = new HashMap<>();

  private OutlineBounds() {}

  static Rectangle2D of(Outline outline) {
    if (outline instanceof Outline.Box box) {
      return new Rectangle2D(box.x(), box.y(), box.width(), box.height());
    }
    if (outline instanceof Outline.Oval oval) {
      return new Rectangle2D(
          oval.x() - oval.radiusX(),
          oval.y() - oval.radiusY(),
          2 * oval.radiusX(),
          2 * oval.radiusY());
    }
    String data = ((Outline.Curve) outline).data();
    if (PATHS.size() > MOST_REMEMBERED) {
      PATHS.clear();
    }
    return data.length() > LONGEST_REMEMBERED
        ? measure(data)
        : PATHS.computeIfAbsent(data, OutlineBounds::measure);
  }

  private static Rectangle2D measure(String data) {
    SVGPath path = new SVGPath();
    path.setContent(data);
    Bounds bounds = path.getLayoutBounds();
    return new Rectangle2D(
        bounds.getMinX(),
        bounds.getMinY(),
        Math.max(0, bounds.getWidth()),
        Math.max(0, bounds.getHeight()));
  }
}
