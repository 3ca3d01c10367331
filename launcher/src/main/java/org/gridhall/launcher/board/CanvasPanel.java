package org.gridhall.launcher.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.gridhall.core.Colour;
import org.gridhall.engine.paint.Point;
import org.gridhall.launcher.board.DisplayList.Item;
import org.jspecify.annotations.Nullable;

/** One canvas of a {@link CanvasSurface}. It repaints the rectangle in which its items changed. */
final class CanvasPanel {
  private final Canvas canvas = DrawOps.canvas(0, 0);
  private final boolean opaque;
  private List<Item> shown = List.of();
  private @Nullable Setting setting;

  /** All that changes the pixels besides what is drawn. */
  record Setting(Viewport viewport, TileImage.Look look) {}

  CanvasPanel(boolean opaque) {
    this.opaque = opaque;
  }

  Canvas node() {
    return canvas;
  }

  void place(int left, int top, int width, int height) {
    canvas.setLayoutX(left);
    canvas.setLayoutY(top);
    canvas.setWidth(width);
    canvas.setHeight(height);
    setting = null;
  }

  void show(List<Item> items, Setting now) {
    Viewport whole = now.viewport;
    Viewport own =
        new Viewport(
            whole.left() - canvas.getLayoutX(), whole.top() - canvas.getLayoutY(), whole.cell());
    Rectangle2D all = new Rectangle2D(0, 0, canvas.getWidth(), canvas.getHeight());
    if (!now.equals(setting)) {
      redraw(items, own, now.look, all, false);
    } else if (!items.equals(shown)) {
      Rectangle2D changed = difference(items);
      Rectangle2D area = changed == null ? all : overlap(own.toPixels(changed), all);
      redraw(items, own, now.look, area, !area.equals(all));
    }
    setting = now;
    shown = items;
  }

  /** Returns where two frames differ, in cells; null if only the order does. */
  private @Nullable Rectangle2D difference(List<Item> items) {
    int common = Math.min(items.size(), shown.size());
    int head = 0;
    while (head < common && items.get(head).equals(shown.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < common
        && items.get(items.size() - 1 - tail).equals(shown.get(shown.size() - 1 - tail))) {
      tail++;
    }
    Map<Item, Integer> surplus = new HashMap<>();
    items.subList(head, items.size() - tail).forEach(item -> surplus.merge(item, 1, Integer::sum));
    shown
        .subList(head, shown.size() - tail)
        .forEach(item -> surplus.merge(item, -1, (a, b) -> a + b == 0 ? null : a + b));
    return surplus.keySet().stream().map(Item::bounds).reduce(DrawOps::around).orElse(null);
  }

  private void redraw(
      List<Item> items, Viewport viewport, TileImage.Look look, Rectangle2D area, boolean clips) {
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.save();
    if (clips) {
      graphics.beginPath();
      graphics.rect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
      graphics.clip();
    }
    if (opaque) {
      graphics.setFill(DrawOps.paint(Colour.BACKGROUND, look.dark()));
      graphics.fillRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    } else {
      graphics.clearRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }
    for (Item item : items) {
      if (!viewport.toPixels(item.bounds()).intersects(area)) {
        continue;
      }
      if (item instanceof DisplayList.Stamp stamp) {
        Point2D corner = viewport.toPixels(new Point(stamp.x(), stamp.y()));
        stamp.tile().draw(graphics, corner.getX(), corner.getY(), look);
      } else if (item instanceof DisplayList.Single single) {
        DrawOps.draw(single.op(), single.light(), graphics, viewport, look.dark());
      }
    }
    graphics.restore();
  }

  /** A canvas clips far more slowly to anything but whole pixels of its own. */
  private static Rectangle2D overlap(Rectangle2D pixels, Rectangle2D all) {
    double left = Math.max(0, pixels.getMinX());
    double top = Math.max(0, pixels.getMinY());
    return new Rectangle2D(
        left,
        top,
        Math.max(0, Math.min(all.getMaxX(), pixels.getMaxX()) - left),
        Math.max(0, Math.min(all.getMaxY(), pixels.getMaxY()) - top));
  }
}
