package org.gridhall.samegame.solver;

import java.util.function.Predicate;
import org.gridhall.core.Dice;

/**
 * Play without search, which takes milliseconds on the largest board: it removes groups at random,
 * but spares the commonest kind for as long as it can.
 */
final class RandomPlayout {
  private RandomPlayout() {}

  /** Plays a board to its end. */
  static Line finish(MutableBoard board, Dice dice) {
    until(board, any -> false, dice);
    return board.line();
  }

  /** Plays until a board is as wanted, and returns false if the game ended before that. */
  static boolean until(MutableBoard board, Predicate<MutableBoard> wanted, Dice dice) {
    while (!wanted.test(board)) {
      if (!thin(board, dice) && !board.removeLargest()) {
        return false;
      }
    }
    return true;
  }

  /** Goes over the board once, and returns whether it met a group that need not be spared. */
  private static boolean thin(MutableBoard board, Dice dice) {
    int spared = board.commonestKind();
    boolean met = false;
    for (int column = board.columns() - 1; column >= 0; column--) {
      for (int level = board.height(column) - 1; level >= 0; level--) {
        if (board.kindAt(column, level) != spared && board.isInGroup(column, level)) {
          met = true;
          if (dice.nextInt(4) == 0) {
            board.remove(column, level);
          }
        }
      }
    }
    return met;
  }
}
