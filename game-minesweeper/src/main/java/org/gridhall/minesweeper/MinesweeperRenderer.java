package org.gridhall.minesweeper;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.View;

/** Raised covers over flat numbers. A win flags the mines; a loss shows them and wrong flags. */
final class MinesweeperRenderer implements Renderer<Field> {
  private static final int MILLIS_PER_CELL = 22;
  private static final int LONGEST_SPREAD_MILLIS = 280;
  private static final int LIFT_MILLIS = 130;

  @Override
  public Board<?> board(Field field) {
    return field.board();
  }

  /** Hints name their cells, so the board has coordinates. */
  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain().withCoordinates().withChances("Mine chances");
  }

  /** Each tile brings its own ground. */
  @Override
  public void paintBelow(Pen pen, View<Field> view) {}

  @Override
  public void paintTile(Pen pen, View<Field> view, Cell cell) {
    Field field = view.state();
    Square square = field.board().at(cell);
    boolean lost = field.stage() == Field.Stage.LOST;
    if (square.isNumber()) {
      SquarePainter.number(pen, square.number());
    } else if (square == Square.EXPLODED_MINE) {
      SquarePainter.explosion(pen);
    } else if (lost && square == Square.MINE) {
      SquarePainter.mine(pen);
    } else if (lost && square == Square.FLAG) {
      SquarePainter.wrongFlag(pen);
    } else if (square.isFlagged() || field.stage() == Field.Stage.WON) {
      SquarePainter.flag(pen);
    } else if (view.pressed().filter(held -> pressesDown(field, held, cell)).isPresent()) {
      SquarePainter.pressed(pen);
    } else {
      SquarePainter.cover(pen);
    }
  }

  /** Covers lift in a ripple from the click. A single cell opens at once, for quick players. */
  @Override
  public List<Motion> motions(Field before, Move move, Field after) {
    if (move.verb().equals(MinesweeperRules.FLAG)) {
      return List.of();
    }
    Cell origin = move.cell();
    List<Cell> changed =
        after.board().cells().stream()
            .filter(cell -> before.board().at(cell) != after.board().at(cell))
            .filter(cell -> after.board().at(cell) != Square.FLAGGED_MINE)
            // What was pressed down must not spring up again just to be lifted.
            .filter(cell -> !pressesDown(before, origin, cell))
            .toList();
    double reach = changed.stream().mapToDouble(cell -> distance(origin, cell)).max().orElse(1);
    double pace = Math.min(MILLIS_PER_CELL, LONGEST_SPREAD_MILLIS / reach);
    return changed.stream()
        .map(
            cell ->
                Motion.vanish(cell)
                    .after((int) (pace * (distance(origin, cell) - 1)))
                    .lasting(LIFT_MILLIS))
        .toList();
  }

  /** A held cover sinks, and a held number sinks its neighbours. */
  private static boolean pressesDown(Field field, Cell held, Cell cell) {
    double distance = distance(held, cell);
    return !field.isOver()
        && field.board().contains(held)
        && (distance == 0 || (distance < 2 && field.board().at(held).isNumber()));
  }

  private static double distance(Cell one, Cell other) {
    return Math.hypot(one.column() - other.column(), one.row() - other.row());
  }
}
