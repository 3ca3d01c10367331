package org.gridhall.engine.paint;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Renderer;

/**
 * A {@link Motion} as plain data, with its times in milliseconds.
 *
 * @param path columns and rows, since a cell that is off the board may have no name
 */
public record TileMotion(Motion.Kind kind, List<Point> path, int delay, int duration) {
  public static <S> List<TileMotion> of(Renderer<S> renderer, S before, Move move, S after) {
    return renderer.motions(before, move, after).stream()
        .map(
            one ->
                new TileMotion(
                    one.kind(),
                    one.path().stream().map(cell -> new Point(cell.column(), cell.row())).toList(),
                    one.delay(),
                    one.duration()))
        .toList();
  }

  public List<Cell> cells() {
    return path.stream().map(point -> new Cell((int) point.x(), (int) point.y())).toList();
  }
}
