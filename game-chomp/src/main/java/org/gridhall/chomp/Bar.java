package org.gridhall.chomp;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;

/** What is left of the chocolate, always a staircase from the top left, and the seat to move. */
record Bar(Board<Piece> board, int mover) {
  static final Cell CORNER = new Cell(0, 0);

  /** Returns a bar whose top left tile, unless it is eaten, is poisoned. */
  static Bar poisoned(Board<Piece> plain, int mover) {
    return new Bar(
        plain.at(CORNER) == Piece.EATEN ? plain : plain.with(CORNER, Piece.POISON), mover);
  }

  /** Returns whether a tile is left in a cell, which may be off the board. */
  boolean has(Cell cell) {
    return board.contains(cell) && board.at(cell) != Piece.EATEN;
  }

  boolean isDownToThePoison() {
    return has(CORNER) && !has(CORNER.step(Direction.RIGHT)) && !has(CORNER.step(Direction.DOWN));
  }

  boolean isEaten() {
    return !has(CORNER);
  }

  Staircase shape() {
    return Staircase.of(rowLengths());
  }

  /** Follows the bitten edge, and so looks at few cells of a large bar. */
  int[] rowLengths() {
    int[] rows = new int[board.height()];
    int length = board.width();
    for (int row = 0; row < rows.length; row++) {
      while (length > 0 && board.at(length - 1, row) == Piece.EATEN) {
        length--;
      }
      rows[row] = length;
    }
    return rows;
  }

  /** Returns a tile and all that are left in the rectangle to its right and below. */
  List<Cell> bite(Cell from) {
    List<Cell> bite = new ArrayList<>();
    for (Cell first = from; has(first); first = first.step(Direction.DOWN)) {
      for (Cell cell = first; has(cell); cell = cell.step(Direction.RIGHT)) {
        bite.add(cell);
      }
    }
    return bite;
  }
}
