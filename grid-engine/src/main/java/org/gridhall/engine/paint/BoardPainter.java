package org.gridhall.engine.paint;

import java.util.function.Predicate;
import org.gridhall.core.Cell;
import org.gridhall.core.Pen;
import org.gridhall.core.Tile;

/** Paints the game's own layers in their order: the ground, the tiles, and what lies above. */
public final class BoardPainter {

  private BoardPainter() {}

  public static <S> void paint(Surface surface, Picture<S> picture) {
    paint(surface, picture, () -> paintTiles(surface, picture, cell -> true));
  }

  /** Paints the board with one tile lifted off it, for the caller to paint elsewhere. */
  public static <S> void paintWithout(Surface surface, Picture<S> picture, Cell lifted) {
    paint(surface, picture, () -> paintTiles(surface, picture, cell -> !cell.equals(lifted)));
  }

  /** Paints a cell's tile with its centre at a point of the surface, as when it is dragged. */
  public static void paintLifted(
      Surface surface, Picture<?> picture, Cell cell, double x, double y) {
    picture.paintTile(new SurfacePen(surface).moved(x - 0.5, y - 0.5), cell);
  }

  public static void paintTile(Surface surface, Picture<?> picture, Cell cell) {
    picture.paintTile(picture.tilePen(surface, cell), cell);
  }

  /** Paints a tile by itself, in the surface's first cell. */
  public static void paintAlone(Surface surface, Tile tile) {
    tile.paint(new SurfacePen(surface));
  }

  /** Paints the other layers around tiles that the caller paints. */
  public static <S> void paint(Surface surface, Picture<S> picture, Runnable tiles) {
    Pen pen = picture.boardPen(surface);
    picture.renderer().paintBelow(pen, picture);
    tiles.run();
    picture.renderer().paintAbove(pen, picture);
    if (picture.showsCoordinates()) {
      CoordinatePainter.paint(surface, picture);
    }
  }

  static void paintTiles(Surface surface, Picture<?> picture, Predicate<Cell> wanted) {
    for (Cell cell : picture.cells()) {
      if (wanted.test(cell)) {
        paintTile(surface, picture, cell);
      }
    }
  }
}
