package org.gridhall.benchmarks;

import java.util.Locale;

/**
 * The first engine's results. The two games of an opening are not independent, so the statistics
 * are taken over pairs.
 */
final class MatchScore {
  private static final double Z_95 = 1.96;

  /** The log-likelihood ratio at which either wrong decision has a chance of 5%. */
  private static final double DECISIVE = Math.log(0.95 / 0.05);

  /** With fewer pairs the variance is too rough for a test. */
  private static final int LEAST_PAIRS = 15;

  /** Losses, draws and wins. */
  private final int[] games = new int[3];

  private int pairs;
  private double sum;
  private double squares;

  /** Adds an opening's games, each 0 for a loss, 1 for a draw or 2 for a win. */
  void add(int one, int other) {
    games[one]++;
    games[other]++;
    double share = (one + other) / 4.0;
    pairs++;
    sum += share;
    squares += share * share;
  }

  /**
   * Runs the sequential probability ratio test, in its normal approximation. Returns 1 if the lead
   * is the higher Elo rather than the lower, -1 for the reverse, and 0 if it is too early to say.
   */
  int test(double lowElo, double highElo) {
    double low = share(lowElo);
    double high = share(highElo);
    double ratio = (high - low) * (2 * mean() - low - high) / (2 * varianceOfMean());
    return pairs >= LEAST_PAIRS && Math.abs(ratio) >= DECISIVE ? (int) Math.signum(ratio) : 0;
  }

  @Override
  public String toString() {
    double error = Z_95 * Math.sqrt(varianceOfMean());
    return String.format(
        Locale.ROOT,
        "%d games, +%d =%d -%d, %.1f%% +/- %.1f, Elo %+.0f (%+.0f to %+.0f)",
        2 * pairs,
        games[2],
        games[1],
        games[0],
        100 * mean(),
        100 * error,
        elo(mean()),
        elo(mean() - error),
        elo(mean() + error));
  }

  private double mean() {
    return sum / pairs;
  }

  private double varianceOfMean() {
    return Math.max(0, squares / pairs - mean() * mean()) / pairs;
  }

  private static double share(double elo) {
    return 1 / (1 + Math.pow(10, -elo / 400));
  }

  private static double elo(double share) {
    return -400 * Math.log10(1 / Math.max(0, Math.min(1, share)) - 1);
  }
}
