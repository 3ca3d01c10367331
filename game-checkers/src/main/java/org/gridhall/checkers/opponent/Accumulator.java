package org.gridhall.checkers.opponent;

import static org.gridhall.checkers.opponent.Network.SIGNS;

import java.util.Arrays;

/**
 * One network's hidden units for the position that it last judged. The next position of a search is
 * much the same, so only the pieces that differ are added or taken away.
 */
final class Accumulator {
  private static final long EVEN_LANES = 0x0000_ffff_0000_ffffL;

  private final long[][] weights;
  private final long[] units = new long[Network.WORDS];
  private final long[] squares = new long[Network.KINDS];

  Accumulator(long[][] weights) {
    this.weights = weights;
    // The top bit of a lane then stays set just while its unit is not negative.
    Arrays.fill(units, SIGNS);
    add(weights[Network.BIAS]);
  }

  /** Returns the network's output, in points. */
  int output(Pieces pieces) {
    for (int kind = 0; kind < Network.KINDS; kind++) {
      long now = Network.squares(pieces, kind);
      for (long gone = squares[kind] & ~now; gone != 0; gone &= gone - 1) {
        subtract(weights[Network.input(kind, gone)]);
      }
      for (long come = now & ~squares[kind]; come != 0; come &= come - 1) {
        add(weights[Network.input(kind, come)]);
      }
      squares[kind] = now;
    }
    long gains = 0;
    long losses = 0;
    for (int word = 0; word < Network.WORDS / 2; word++) {
      gains += rectified(units[word]);
      losses += rectified(units[word + Network.WORDS / 2]);
    }
    return (sumOfLanes(gains) - sumOfLanes(losses)) / Network.PER_POINT;
  }

  private void add(long[] row) {
    for (int word = 0; word < Network.WORDS; word++) {
      units[word] += row[word];
    }
  }

  private void subtract(long[] row) {
    for (int word = 0; word < Network.WORDS; word++) {
      units[word] -= row[word];
    }
  }

  /** Clears the lanes that are negative, and the top bit of the others. */
  private static long rectified(long lanes) {
    long signs = lanes & SIGNS;
    return lanes & (signs - (signs >>> (Short.SIZE - 1)));
  }

  private static int sumOfLanes(long lanes) {
    long pairs = (lanes & EVEN_LANES) + (lanes >>> Short.SIZE & EVEN_LANES);
    return (int) (pairs + (pairs >>> Integer.SIZE));
  }
}
