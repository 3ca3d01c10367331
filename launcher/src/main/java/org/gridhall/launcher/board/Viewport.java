package org.gridhall.launcher.board;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.paint.Point;

/**
 * Where a board lies on a canvas. Cells are square and a whole number of pixels, so edges are
 * sharp.
 *
 * @param left the x of the first cell's corner, in pixels
 * @param top its y
 * @param cell the length of a cell's side, in pixels
 */
record Viewport(double left, double top, double cell) {
  /** Smoothed edges reach this many pixels past a shape. */
  private static final int FRINGE = 2;

  /** Returns the largest cell with which a board and its margin fit. */
  static double fittingCell(Picture<?> picture, double width, double height) {
    return sharp(Math.min(width / picture.width(), height / picture.height()));
  }

  /** Rounds a cell's side down to whole pixels, unless it has hardly any. */
  static double sharp(double cell) {
    return cell < 4 ? Math.max(cell, 0.1) : Math.floor(cell);
  }

  /** Centres the board where it fits, and elsewhere scrolls it by so many pixels. */
  static Viewport of(Picture<?> picture, double cell, double width, double height, Point2D scroll) {
    double margin = picture.style().marginBefore() * cell;
    double spareWidth = width - picture.width() * cell;
    double spareHeight = height - picture.height() * cell;
    return new Viewport(
        Math.rint(margin + (spareWidth >= 0 ? spareWidth / 2 : -scroll.getX())),
        Math.rint(margin + (spareHeight >= 0 ? spareHeight / 2 : -scroll.getY())),
        cell);
  }

  Point toCells(double x, double y) {
    return new Point((x - left) / cell, (y - top) / cell);
  }

  Point2D toPixels(Point point) {
    return new Point2D(left + point.x() * cell, top + point.y() * cell);
  }

  /** Returns the whole pixels that a shape within a rectangle of cells may touch. */
  Rectangle2D toPixels(Rectangle2D cells) {
    double x = Math.floor(left + cells.getMinX() * cell) - FRINGE;
    double y = Math.floor(top + cells.getMinY() * cell) - FRINGE;
    return new Rectangle2D(
        x,
        y,
        Math.ceil(left + cells.getMaxX() * cell) + FRINGE - x,
        Math.ceil(top + cells.getMaxY() * cell) + FRINGE - y);
  }
}
