package org.gridhall.launcher.board;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import org.gridhall.core.Tile;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.paint.BoardPainter;
import org.gridhall.engine.paint.Illustration;
import org.gridhall.engine.paint.MarkPainter;
import org.gridhall.engine.paint.Picture;
import org.gridhall.launcher.widgets.Appearance;

/** A board or a single tile that is only looked at, as large as its room allows. */
public final class StillView extends Region {
  private static final double PHOTO_SIDE = 1600;
  private static final double PHOTO_LEAST_CELL = 24;

  private final CanvasSurface canvas = CanvasSurface.still(false);
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private Runnable painting = () -> {};

  /** Takes the size that it would like at the usual zoom. */
  public StillView(Appearance appearance, double width, double height) {
    dark.bind(appearance.darkProperty());
    dark.subscribe(this::requestLayout);
    prefWidthProperty().bind(appearance.zoomed(width));
    prefHeightProperty().bind(appearance.zoomed(height));
    setMinSize(0, 0);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    getChildren().add(canvas.node());
  }

  /** Returns a picture as an image in the light theme, about 1,600 pixels long. */
  public static Image photograph(Picture<?> picture) {
    double cell = Math.max(PHOTO_LEAST_CELL, Viewport.fittingCell(picture, PHOTO_SIDE, PHOTO_SIDE));
    double width = Math.ceil(picture.width() * cell);
    double height = Math.ceil(picture.height() * cell);
    CanvasSurface canvas = CanvasSurface.still(true);
    canvas.resize(width, height);
    canvas.draw(
        Viewport.of(picture, cell, width, height, Point2D.ZERO),
        false,
        surface -> BoardPainter.paint(surface, picture));
    return canvas.node().snapshot(null, null);
  }

  public void show(Illustration illustration) {
    Picture<?> picture = illustration.picture();
    setAccessibleText(illustration.caption());
    paintWith(
        () -> {
          double cell = Viewport.fittingCell(picture, getWidth(), getHeight());
          canvas.draw(
              Viewport.of(picture, cell, getWidth() + 1, getHeight() + 1, Point2D.ZERO),
              dark.get(),
              surface -> {
                BoardPainter.paint(surface, picture);
                MarkPainter.paint(surface, picture, illustration.marks());
              });
        });
  }

  public void show(Tile tile) {
    setAccessibleText(tile.spokenName());
    paintWith(
        () ->
            canvas.draw(
                new Viewport(0, 0, Math.min(getWidth(), getHeight())),
                dark.get(),
                surface -> BoardPainter.paintAlone(surface, tile)));
  }

  @Override
  protected void layoutChildren() {
    canvas.resize(getWidth(), getHeight());
    // A game that cannot draw itself keeps an empty frame here, and is reported when played.
    Faults.run(painting, e -> painting = () -> {});
  }

  private void paintWith(Runnable action) {
    painting = action;
    requestLayout();
  }
}
