package org.gridhall.checkers.opponent;

/**
 * Scores are for the side to move. A man is about 100. A win is {@link #WIN} less the plies to the
 * end of the game, or {@link #TABLE_WIN} less those to a position that the tables know to be won.
 */
final class Score {
  static final int WIN = 30_000;
  static final int TABLE_WIN = 28_000;
  private static final int LEAST_WIN = 27_000;

  private Score() {}

  static int lossAt(int height) {
    return height - WIN;
  }

  static boolean isDecisive(int score) {
    return Math.abs(score) >= LEAST_WIN;
  }

  /** Tells whether a win or loss was followed to the end of the game. */
  static boolean reachesEnd(int score) {
    return Math.abs(score) > TABLE_WIN;
  }

  /** Returns the plies to the end of the game, or into the tables. */
  static int plies(int decisive) {
    return (reachesEnd(decisive) ? WIN : TABLE_WIN) - Math.abs(decisive);
  }

  /** Returns a score with its end, if it has one, so many plies further off. */
  static int delayed(int score, int plies) {
    return isDecisive(score) ? score - Integer.signum(score) * plies : score;
  }
}
