package org.gridhall.othello.search;

/**
 * Multi-ProbCut: a shallow search predicts a deep one, and a line is left out if the prediction is
 * far enough beyond the bound. The deviations are rough fits to pairs of searches in self-play.
 */
final class ProbCut {
  /** A search of odd depth ends on the best of several estimates, which is about this much high. */
  static final int LAST_MOVE_BONUS = 14;

  /** An estimate this far beyond the margin needs no search at all. */
  static final int OBVIOUS = 6 * Weights.DISC;

  private static final double MIDGAME_DEVIATIONS = 1.3;

  private ProbCut() {}

  /** Returns about half a depth, with its parity, since scores swing with who moves last. */
  static int midgameDepth(int depth) {
    return depth / 4 * 2 + depth % 2;
  }

  /** The deviation grows as the board fills, and hardly with the depth. */
  static int midgameMargin(int empties) {
    return (int) (MIDGAME_DEVIATIONS * (5.2 - 0.068 * empties) * Weights.DISC);
  }

  /** Returns the depth that predicts the final margin. */
  static int endgameDepth(int empties) {
    return Math.max(0, (empties - 8) / 6 * 2 + empties % 2);
  }

  static int endgameMargin(int empties, Confidence confidence) {
    double deviation = 7.6 - 0.35 * endgameDepth(empties);
    return (int) (confidence.deviations() * deviation * Weights.DISC);
  }
}
