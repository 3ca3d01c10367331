package org.gridhall.samegame;

import java.util.List;
import java.util.Objects;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;

/** Where the tiles go when a group is removed: down, and then left over the emptied columns. */
final class Collapse {
  /** Hears of one tile that stays in the game, whether it moves or not. */
  interface Follower {
    void follow(Cell from, Cell to);
  }

  private final Board<Gem> holed;

  Collapse(Board<Gem> board, List<Cell> group) {
    this.holed = board.with(group, Gem.EMPTY);
  }

  void forEachTile(Follower follower) {
    int bottom = holed.height() - 1;
    int toColumn = 0;
    for (int column = 0; column < holed.width(); column++) {
      int toRow = bottom;
      for (int row = bottom; row >= 0; row--) {
        if (holed.at(column, row).isTile()) {
          follower.follow(new Cell(column, row), new Cell(toColumn, toRow--));
        }
      }
      if (toRow < bottom) {
        toColumn++;
      }
    }
  }

  Board<Gem> result() {
    Gem[][] rows = new Gem[holed.height()][holed.width()];
    forEachTile((from, to) -> rows[to.row()][to.column()] = holed.at(from));
    return holed.remade(
        cell -> Objects.requireNonNullElse(rows[cell.row()][cell.column()], Gem.EMPTY));
  }
}
