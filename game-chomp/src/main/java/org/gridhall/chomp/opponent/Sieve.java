package org.gridhall.chomp.opponent;

import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells the lost staircases in an outline from the won ones, as Eratosthenes told primes: the
 * lowest rank not yet marked is lost, and every staircase one bite above it is marked as won. Only
 * the few lost ones cost any work. It can stop at any time, and go on later.
 */
final class Sieve {
  private static final int STEPS_BETWEEN_CHECKS = 1 << 14;

  private final Ranking ranking;
  private final Staircase outline;
  private final BitSet won;

  /** The lowest lost rank whose parents are not all marked. Ranks up to it are settled. */
  private int frontier = 1;

  private int steps;

  Sieve(Ranking ranking) {
    this.ranking = ranking;
    this.outline = ranking.outline();
    this.won = new BitSet(ranking.size());
    won.set(0); // The other side has eaten the poison.
  }

  /** Returns how many ranks remain to be sifted before a shape is settled. */
  int distanceTo(Staircase shape) {
    return shape.fitsIn(outline) ? Math.max(0, ranking.rank(shape) - frontier) : Integer.MAX_VALUE;
  }

  /**
   * Works until a shape in the outline is settled, and so all that it leads to, or told to stop.
   */
  void settle(Staircase shape, BooleanSupplier stop) {
    int goal = ranking.rank(shape);
    while (frontier < goal && markParents(ranking.rows(frontier), stop)) {
      frontier = won.nextClearBit(frontier + 1);
    }
  }

  /** Returns whether a shape in the outline is by now proven lost for the side to move. */
  boolean isLost(Staircase shape) {
    int rank = ranking.rank(shape);
    return rank <= frontier && !won.get(rank);
  }

  /** Returns the shapes that are by now proven lost. */
  Stream<Staircase> lost() {
    return IntStream.rangeClosed(0, Math.min(frontier, ranking.size() - 1))
        .filter(rank -> !won.get(rank))
        .mapToObj(rank -> Staircase.of(ranking.rows(rank)));
  }

  /** A bite leaves a run of equal rows, so each run is grown back in every way. */
  private boolean markParents(int[] rows, BooleanSupplier stop) {
    for (int row = 0; row < rows.length; row++) {
      int room = row == 0 ? outline.width() : rows[row - 1];
      if (room > rows[row] && !grow(rows, row, room, frontier, stop)) {
        return false;
      }
    }
    return true;
  }

  /** Marks each longer row up to a length, with the rest of its run; false if told to stop. */
  private boolean grow(int[] rows, int row, int room, int rank, BooleanSupplier stop) {
    if (++steps % STEPS_BETWEEN_CHECKS == 0 && stop.getAsBoolean()) {
      return false;
    }
    int bitten = rows[row];
    int otherRows = rank - ranking.share(row, bitten);
    int longest = Math.min(room, outline.row(row));
    boolean runGoesOn = row + 1 < rows.length && rows[row + 1] == bitten;
    for (int length = bitten + 1; length <= longest; length++) {
      int parent = otherRows + ranking.share(row, length);
      won.set(parent);
      if (runGoesOn && !grow(rows, row + 1, length, parent, stop)) {
        return false;
      }
    }
    return true;
  }
}
