package org.gridhall.minesweeper;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Hands out cells that are plainly safe. One look at a board finds many, and they stay safe while
 * the board only gains numbers, so a long game takes few looks.
 */
final class SafeCells {
  private final Deque<Cell> waiting = new ArrayDeque<>();
  private @Nullable Field lookedAt;

  Optional<Cell> next(Field field) {
    if (lookedAt == null || !goesOnFrom(lookedAt, field)) {
      waiting.clear();
    }
    while (!waiting.isEmpty() && field.board().at(waiting.element()).isNumber()) {
      waiting.remove();
    }
    if (waiting.isEmpty()) {
      lookedAt = field;
      waiting.addAll(field.visibleBoard().plainlySafe());
    }
    return Optional.ofNullable(waiting.peek());
  }

  private static boolean goesOnFrom(Field earlier, Field later) {
    Board<Square> old = earlier.board();
    Board<Square> now = later.board();
    if (old.width() != now.width() || old.height() != now.height()) {
      return false;
    }
    for (int row = 0; row < old.height(); row++) {
      for (int column = 0; column < old.width(); column++) {
        Square square = old.at(column, row);
        if (square != now.at(column, row) && square.isNumber()) {
          return false;
        }
      }
    }
    return true;
  }
}
