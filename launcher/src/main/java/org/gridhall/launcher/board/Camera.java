package org.gridhall.launcher.board;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.control.ScrollBar;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Point;

/**
 * Fits a board into its room. Where the game fixes the size of its cells, or they would get too
 * small to hit, or the player zooms in, it scrolls.
 */
final class Camera {
  private static final double SMALLEST_FITTED_CELL = 12;
  private static final double SCROLLING_CELL = 28;
  private static final double LARGEST_CELL = 320;
  private static final double LARGEST_ZOOMED_CELL = 96;
  private static final double BAR = 12;
  private static final double PADDING = 12;

  private final ScrollBar across = bar(Orientation.HORIZONTAL);
  private final ScrollBar down = bar(Orientation.VERTICAL);

  /** Zero until the player zooms. It keeps its fraction, so that the smallest steps add up. */
  private double zoomedCell;

  private int fixedCell;
  private double fit;
  private double cell = 1;
  private double width;
  private double height;

  List<ScrollBar> bars() {
    return List.of(across, down);
  }

  /** Lays out the scroll bars in a room of this size, and returns where the board lies in it. */
  Viewport frame(Picture<?> picture, double roomWidth, double roomHeight) {
    width = roomWidth;
    height = roomHeight;
    fit =
        Math.min(
            LARGEST_CELL, Viewport.fittingCell(picture, width - 2 * PADDING, height - 2 * PADDING));
    if (fixedCell != picture.style().cellSize()) {
      fixedCell = picture.style().cellSize();
      zoomedCell = 0;
    }
    cell = zoomedCell > 0 ? Viewport.sharp(zoomedCell) : usualCell();
    fitBar(across, picture.width() * cell, width);
    fitBar(down, picture.height() * cell, height);
    across.resizeRelocate(0, height - BAR, width - BAR, BAR);
    down.resizeRelocate(width - BAR, 0, BAR, height - BAR);
    return Viewport.of(
        picture, cell, width, height, new Point2D(across.getValue(), down.getValue()));
  }

  boolean scrolls() {
    return across.isVisible() || down.isVisible();
  }

  void scrollBy(double right, double below) {
    scrollTo(across, across.getValue() + right);
    scrollTo(down, down.getValue() + below);
  }

  /** Zooms by a factor, keeping the point of the board under a pixel where it is. */
  void zoom(Picture<?> picture, double factor, double x, double y) {
    Point anchor = frame(picture, width, height).toCells(x, y);
    double from = zoomedCell > 0 ? zoomedCell : cell;
    double least = Math.min(usualCell(), Math.min(fit, SMALLEST_FITTED_CELL));
    double most = Math.max(LARGEST_ZOOMED_CELL, Math.max(fit, fixedCell));
    double wanted = Math.max(least, Math.min(most, from * factor));
    // A zoom stops where the board just fits, and from there it follows the window's size again.
    wanted = (from - fit) * (wanted - fit) < 0 ? fit : wanted;
    zoomedCell = wanted == usualCell() ? 0 : wanted;
    Point2D moved = frame(picture, width, height).toPixels(anchor);
    scrollBy(moved.getX() - x, moved.getY() - y);
  }

  /** Scrolls just far enough to show a cell and its neighbours. */
  void reveal(Picture<?> picture, Cell shown) {
    Point centre = picture.centreOf(shown);
    Point2D corner =
        frame(picture, width, height).toPixels(new Point(centre.x() - 1.5, centre.y() - 1.5));
    scrollBy(overhang(corner.getX(), width), overhang(corner.getY(), height));
  }

  private double usualCell() {
    if (fixedCell > 0) {
      return fixedCell;
    }
    return fit < SMALLEST_FITTED_CELL ? SCROLLING_CELL : fit;
  }

  private double overhang(double start, double room) {
    return start < 0 ? start : Math.max(0, start + 3 * cell - room);
  }

  private void fitBar(ScrollBar bar, double length, double room) {
    double hidden = length > room ? length + BAR - room : 0;
    bar.setVisible(hidden > 0);
    bar.setMax(hidden);
    bar.setVisibleAmount(hidden * room / Math.max(length, 1));
    bar.setUnitIncrement(cell);
    bar.setBlockIncrement(room * 0.9);
    scrollTo(bar, bar.getValue());
  }

  private static void scrollTo(ScrollBar bar, double pixels) {
    bar.setValue(Math.max(0, Math.min(bar.getMax(), pixels)));
  }

  private static ScrollBar bar(Orientation orientation) {
    ScrollBar bar = new ScrollBar();
    bar.setOrientation(orientation);
    bar.setManaged(false);
    bar.setFocusTraversable(false);
    return bar;
  }
}
