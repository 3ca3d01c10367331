package org.gridhall.checkers.opponent;

/** Scores are for the side to move. A man is about 100; a win is {@link #WIN} less its plies. */
final class Score {
  static final int WIN = 30_000;
  private static final int LEAST_WIN = 29_000;

  private Score() {}

  static int lossAt(int height) {
    return height - WIN;
  }

  static boolean isDecisive(int score) {
    return Math.abs(score) >= LEAST_WIN;
  }

  static int pliesToEnd(int decisive) {
    return WIN - Math.abs(decisive);
  }

  /** Returns a score with its end, if it has one, so many plies further off. */
  static int delayed(int score, int plies) {
    return isDecisive(score) ? score - Integer.signum(score) * plies : score;
  }
}
