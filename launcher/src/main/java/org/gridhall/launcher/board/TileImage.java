package org.gridhall.launcher.board;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import org.gridhall.engine.paint.DrawOp;
import org.jspecify.annotations.Nullable;

/**
 * A tile's shapes, and once it has been drawn often their pixels, which are far quicker to copy
 * than the shapes are to fill.
 */
final class TileImage {
  /** A tile may reach past its cell, as with a shadow. What reaches further is no tile. */
  private static final Rectangle2D REACH = new Rectangle2D(-1, -1, 3, 3);

  /** Making the image takes about as long as drawing the shapes this often. */
  private static final int DRAWINGS_BEFORE_IMAGE = 24;

  /** A larger cell is filled as quickly as it is copied. In pixels. */
  private static final double LARGEST_CELL = 64;

  private final List<DrawOp> ops;
  private final Rectangle2D bounds;
  private @Nullable Look look;
  private @Nullable Image image;
  private int drawings;

  /**
   * All that changes a tile's pixels.
   *
   * @param density the screen's pixels for each of the canvas's; 0 if images would not be sharp
   */
  record Look(double cell, boolean dark, int density) {}

  private TileImage(List<DrawOp> ops, Rectangle2D bounds) {
    this.ops = ops;
    this.bounds = bounds;
  }

  /** Returns nothing for shapes that are too far apart to be a tile. */
  static Optional<TileImage> of(List<DrawOp> ops) {
    Rectangle2D all = DrawOps.bounds(ops.get(0));
    for (int i = 1; i < ops.size() && REACH.contains(all); i++) {
      all = DrawOps.around(all, DrawOps.bounds(ops.get(i)));
    }
    return REACH.contains(all) ? Optional.of(new TileImage(ops, all)) : Optional.empty();
  }

  Rectangle2D boundsAt(double x, double y) {
    return new Rectangle2D(
        x + bounds.getMinX(), y + bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
  }

  /** Draws the tile with its square's corner at a pixel. */
  void draw(GraphicsContext canvas, double x, double y, Look wanted) {
    if (!wanted.equals(look)) {
      look = wanted;
      image = null;
      drawings = 0;
    }
    double cell = wanted.cell;
    if (wanted.density == 0 || cell > LARGEST_CELL || drawings++ < DRAWINGS_BEFORE_IMAGE) {
      drawShapes(canvas, new Viewport(x, y, cell), wanted.dark);
      return;
    }
    Rectangle2D pixels = new Viewport(0, 0, cell).toPixels(bounds);
    if (image == null) {
      Canvas own = DrawOps.canvas(pixels.getWidth(), pixels.getHeight());
      Viewport inside = new Viewport(-pixels.getMinX(), -pixels.getMinY(), cell);
      drawShapes(own.getGraphicsContext2D(), inside, wanted.dark);
      SnapshotParameters parameters = new SnapshotParameters();
      parameters.setFill(Color.TRANSPARENT);
      parameters.setTransform(new Scale(wanted.density, wanted.density));
      image = own.snapshot(parameters, null);
    }
    canvas.setTransform(1, 0, 0, 1, 0, 0);
    canvas.drawImage(
        image,
        Math.rint(x) + pixels.getMinX(),
        Math.rint(y) + pixels.getMinY(),
        pixels.getWidth(),
        pixels.getHeight());
  }

  private void drawShapes(GraphicsContext canvas, Viewport viewport, boolean dark) {
    ops.forEach(op -> DrawOps.draw(op, false, canvas, viewport, dark));
  }
}
