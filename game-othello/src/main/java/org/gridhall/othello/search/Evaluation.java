package org.gridhall.othello.search;

import org.jspecify.annotations.Nullable;

/**
 * Estimates the positions along one thread's line of search. A line meets each number of empty
 * squares once, so that number names the position.
 */
final class Evaluation {
  private static final int SHORT_OF_WIPE_OUT = Bitboard.SQUARES * Weights.DISC - 1;

  private final Weights weights;
  private final PatternIndices[] line = new PatternIndices[Bitboard.SQUARES + 1];
  private final byte[] @Nullable [] tables = new byte[Bitboard.SQUARES + 1][];

  Evaluation(Weights weights) {
    this.weights = weights;
    for (int empties = 0; empties < line.length; empties++) {
      line[empties] = new PatternIndices();
    }
  }

  /** Begins a line. */
  void set(long own, long other) {
    line[Bitboard.empties(own, other)].set(own, other);
  }

  /** Follows a move from the line's position with so many empty squares. */
  void play(int empties, int square, long flips) {
    line[empties - 1].setAfter(line[empties], square, flips);
  }

  void pass(int empties) {
    line[empties].pass();
  }

  /** Estimates the mover's final margin in a position of the line. */
  int estimate(long own, long other) {
    int empties = Bitboard.empties(own, other);
    if (own == 0 || empties == 0) {
      return Bitboard.margin(own, other) * Weights.DISC;
    }
    byte[] table = tables[empties];
    if (table == null) {
      table = weights.table(empties);
      tables[empties] = table;
    }
    int sum =
        line[empties].sum(table)
            + table[Patterns.OWN_MOVES + Long.bitCount(Bitboard.moves(own, other))]
            + table[Patterns.EMPTIES + empties];
    return Math.max(-SHORT_OF_WIPE_OUT, Math.min(SHORT_OF_WIPE_OUT, sum));
  }
}
