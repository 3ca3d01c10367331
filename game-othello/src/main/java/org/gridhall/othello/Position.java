package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.othello.search.Grid;

/** The discs on the board, and the colour whose turn it is. */
record Position(Board<Disc> board, Disc mover) {
  /** Returns the same board with the other side to move. */
  Position passed() {
    return new Position(board, mover.flipped());
  }

  /** Returns the cell of a square, counted row by row from 0. */
  Cell cell(int square) {
    return new Cell(square % board.width(), square / board.width());
  }

  int square(Cell cell) {
    return cell.row() * board.width() + cell.column();
  }

  int count(Disc colour) {
    return board.count(disc -> disc == colour);
  }

  /** Returns the mover's margin in a finished game, with the empty squares going to the winner. */
  int margin() {
    int lead = count(mover) - count(mover.flipped());
    return lead + Integer.signum(lead) * count(Disc.NONE);
  }

  /** Returns the board in the search's form. */
  Grid grid() {
    int[] squares = new int[board.width() * board.height()];
    for (int square = 0; square < squares.length; square++) {
      Disc disc = board.at(square % board.width(), square / board.width());
      if (disc != Disc.NONE) {
        squares[square] = disc == mover ? 1 : -1;
      }
    }
    return new Grid(board.width(), squares);
  }

  /** Returns dice that differ from move to move, though the budget's seed does not. */
  Dice dice(Budget budget) {
    return Dice.seeded(budget.dice().nextLong() + count(Disc.NONE));
  }

  /** Returns whether the mover may put a disc anywhere. */
  boolean canMove() {
    for (int row = 0; row < board.height(); row++) {
      for (int column = 0; column < board.width(); column++) {
        if (canPlace(column, row)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns whether a square is empty, and the mover's disc would enclose a line from there. */
  boolean canPlace(int column, int row) {
    if (board.at(column, row) != Disc.NONE) {
      return false;
    }
    for (Direction direction : Direction.ALL) {
      if (enclosed(column, row, direction) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the discs that the mover would flip from a square. */
  List<Cell> flips(Cell from) {
    List<Cell> flips = new ArrayList<>();
    for (Direction direction : Direction.ALL) {
      int length = enclosed(from.column(), from.row(), direction);
      for (int step = 1; step <= length; step++) {
        flips.add(from.plus(step * direction.columns(), step * direction.rows()));
      }
    }
    return flips;
  }

  /**
   * Counts the opposing discs between a square and the mover's next disc: none, if a gap or the
   * edge comes first. It is asked for every square, so it makes no cells and no lists.
   */
  private int enclosed(int column, int row, Direction direction) {
    for (int length = 0; ; length++) {
      int distance = length + 1;
      Disc next = at(column + distance * direction.columns(), row + distance * direction.rows());
      if (next == Disc.NONE) {
        return 0;
      }
      if (next == mover) {
        return length;
      }
    }
  }

  private Disc at(int column, int row) {
    boolean onBoard = column >= 0 && column < board.width() && row >= 0 && row < board.height();
    return onBoard ? board.at(column, row) : Disc.NONE;
  }
}
