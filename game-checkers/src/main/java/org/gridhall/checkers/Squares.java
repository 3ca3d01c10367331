package org.gridhall.checkers;

import java.util.List;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;

/** The dark squares and their numbers, which run in reading order from 1 on b1 to 32 on g8. */
final class Squares {
  static final int PER_SIDE = 8;
  static final Board<Piece> EMPTY_BOARD = Board.filled(PER_SIDE, PER_SIDE, Piece.NONE);
  static final List<Cell> DARK = EMPTY_BOARD.cells().stream().filter(Squares::isDark).toList();

  private Squares() {}

  static boolean isDark(Cell cell) {
    return (cell.column() + cell.row()) % 2 == 1;
  }

  static int number(Cell square) {
    return (square.row() * PER_SIDE + square.column()) / 2 + 1;
  }

  /** Returns the square that a run of digits names, or refuses it. */
  static Cell parse(String digits) {
    int number = digits.length() > 2 ? 0 : Integer.parseInt(digits);
    if (number < 1 || number > DARK.size()) {
      throw Messages.refusal("noSquare", BadInputException.quote(digits));
    }
    return DARK.get(number - 1);
  }
}
