package org.gridhall.launcher.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import org.gridhall.engine.paint.Surface;
import org.jspecify.annotations.Nullable;

/**
 * A picture that redraws only what differs from its last frame. JavaFX copies a whole canvas to the
 * window when any part of it changes, so the picture is cut into square panels, each a canvas.
 */
final class CanvasSurface {
  /** In pixels. It is a whole number of the screen's at each usual scaling, so no seam shows. */
  private static final int SMALL_PANEL = 192;

  private static final int LARGE_PANEL = 2048;

  private final Group group = new Group();
  private final List<CanvasPanel> panels = new ArrayList<>();
  private final DisplayList list;
  private final boolean opaque;
  private final int side;
  private int width;
  private int height;
  private int columns;
  private List<DisplayList.Item> shown = List.of();
  private CanvasPanel.@Nullable Setting setting;

  private CanvasSurface(boolean opaque, int side, boolean stamps) {
    this.opaque = opaque;
    this.side = side;
    this.list = new DisplayList(stamps);
    group.setManaged(false);
    group.setAutoSizeChildren(false);
  }

  /** Returns an opaque surface for a picture that changes often. */
  static CanvasSurface changing() {
    return new CanvasSurface(true, SMALL_PANEL, true);
  }

  /** An opaque surface paints the board's background; any other lets its parent show through. */
  static CanvasSurface still(boolean opaque) {
    return new CanvasSurface(opaque, LARGE_PANEL, false);
  }

  Node node() {
    return group;
  }

  void resize(double newWidth, double newHeight) {
    if ((int) newWidth == width && (int) newHeight == height) {
      return;
    }
    width = (int) newWidth;
    height = (int) newHeight;
    columns = Math.max(0, (width + side - 1) / side);
    int count = columns * Math.max(0, (height + side - 1) / side);
    while (panels.size() > count) {
      group.getChildren().remove(panels.remove(panels.size() - 1).node());
    }
    for (int at = 0; at < count; at++) {
      if (at == panels.size()) {
        panels.add(new CanvasPanel(opaque));
        group.getChildren().add(panels.get(at).node());
      }
      int left = at % columns * side;
      int top = at / columns * side;
      panels.get(at).place(left, top, Math.min(side, width - left), Math.min(side, height - top));
    }
    setting = null;
  }

  void draw(Viewport viewport, boolean dark, Consumer<Surface> painting) {
    draw(viewport, dark, 0, painting);
  }

  /** Takes the {@linkplain TileImage.Look density} of tiles' images. */
  void draw(Viewport viewport, boolean dark, int density, Consumer<Surface> painting) {
    CanvasPanel.Setting now =
        new CanvasPanel.Setting(viewport, new TileImage.Look(viewport.cell(), dark, density));
    List<DisplayList.Item> items = list.of(painting, viewport.cell());
    if (!now.equals(setting) || !items.equals(shown)) {
      List<List<DisplayList.Item>> shares = share(items, viewport);
      for (int at = 0; at < panels.size(); at++) {
        panels.get(at).show(shares.get(at), now);
      }
    }
    setting = now;
    shown = items;
  }

  /** Returns for each panel the items that reach into it. */
  private List<List<DisplayList.Item>> share(List<DisplayList.Item> items, Viewport viewport) {
    List<List<DisplayList.Item>> shares = new ArrayList<>();
    panels.forEach(panel -> shares.add(new ArrayList<>()));
    for (DisplayList.Item item : items) {
      Rectangle2D pixels = viewport.toPixels(item.bounds());
      int left = (int) Math.max(0, pixels.getMinX());
      int right = (int) Math.min(width, pixels.getMaxX());
      int top = (int) Math.max(0, pixels.getMinY());
      int bottom = (int) Math.min(height, pixels.getMaxY());
      if (left < right && top < bottom) {
        for (int row = top / side; row * side < bottom; row++) {
          for (int column = left / side; column * side < right; column++) {
            shares.get(row * columns + column).add(item);
          }
        }
      }
    }
    return shares;
  }
}
