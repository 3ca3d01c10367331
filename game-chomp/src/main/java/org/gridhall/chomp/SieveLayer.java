package org.gridhall.chomp;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a {@link Sieve} whose staircases have a top row of one length. A staircase's place in
 * it is the rank of its other rows. One thread sifts it, while any may read its settled places.
 */
final class SieveLayer {
  private static final int STEPS_BETWEEN_CHECKS = 1 << 14;

  private final StaircaseIndex ranks;
  private final int width;
  private final long[] won;

  /** Places below this are settled, and the parents in this layer of the lost ones are marked. */
  private volatile int settled;

  private int steps;

  SieveLayer(StaircaseIndex ranks, int width) {
    this.ranks = ranks;
    this.width = width;
    this.won = new long[size() / Long.SIZE + 1];
  }

  int size() {
    return ranks.share(0, width + 1) - ranks.share(0, width);
  }

  int settled() {
    return settled;
  }

  /** Returns whether a place is by now proven lost for the side to move. */
  boolean isLost(int place) {
    return place < settled && (won[place / Long.SIZE] & 1L << place) == 0;
  }

  /** Returns the shapes that are by now proven lost. */
  Stream<Staircase> lost() {
    int end = settled;
    return IntStream.iterate(
            unmarked(0, end), place -> place < end, place -> unmarked(place + 1, end))
        .mapToObj(place -> Staircase.of(rows(place)));
  }

  /**
   * Settles the places before an end, as far as which the narrower layers must be settled. Returns
   * false if it was told to stop.
   */
  boolean sift(int end, List<SieveLayer> narrower, BooleanSupplier stop) {
    for (SieveLayer layer : narrower) {
      if (!markParentsOf(layer, Math.min(end, layer.size()), stop)) {
        return false;
      }
    }
    for (int lost = unmarked(settled, end); lost < end; lost = unmarked(lost + 1, end)) {
      if (!markOwnParents(lost, stop)) {
        return false;
      }
      settled = lost + 1;
    }
    settled = end;
    return true;
  }

  /** Marks the staircases from which a bite in the top row leaves a lost one of another layer. */
  private boolean markParentsOf(SieveLayer layer, int end, BooleanSupplier stop) {
    // From here on, the second row is as long as the top one, so the bite may have cut it too.
    int firstWithRun = ranks.share(0, layer.width) - ranks.share(0, layer.width - 1);
    for (int lost = layer.unmarked(settled, end); lost < end; ) {
      mark(lost);
      if (lost >= firstWithRun && !grow(layer.rows(lost), 1, width, lost, stop)) {
        return false;
      }
      lost = layer.unmarked(lost + 1, end);
    }
    return true;
  }

  /** A bite leaves a run of equal rows, so each run is grown back in every way. */
  private boolean markOwnParents(int lost, BooleanSupplier stop) {
    int[] rows = rows(lost);
    for (int row = 1; row < rows.length; row++) {
      if (rows[row - 1] > rows[row] && !grow(rows, row, rows[row - 1], lost, stop)) {
        return false;
      }
    }
    return true;
  }

  /** Marks each longer row up to a length, with the rest of its run; false if told to stop. */
  private boolean grow(int[] rows, int row, int room, int place, BooleanSupplier stop) {
    if (++steps % STEPS_BETWEEN_CHECKS == 0 && stop.getAsBoolean()) {
      return false;
    }
    int bitten = rows[row];
    int otherRows = place - ranks.share(row, bitten);
    int longest = Math.min(room, ranks.outline().row(row));
    boolean runGoesOn = row + 1 < rows.length && rows[row + 1] == bitten;
    for (int length = bitten + 1; length <= longest; length++) {
      int parent = otherRows + ranks.share(row, length);
      mark(parent);
      if (runGoesOn && !grow(rows, row + 1, length, parent, stop)) {
        return false;
      }
    }
    return true;
  }

  private int[] rows(int place) {
    return ranks.rows(ranks.share(0, width) + place);
  }

  private void mark(int place) {
    won[place / Long.SIZE] |= 1L << place;
  }

  /**
   * Returns the first unmarked place from a start; at least the end, if there is none before it.
   */
  private int unmarked(int start, int end) {
    for (int place = start; place < end; place = (place / Long.SIZE + 1) * Long.SIZE) {
      long free = ~won[place / Long.SIZE] >>> place;
      if (free != 0) {
        return place + Long.numberOfTrailingZeros(free);
      }
    }
    return end;
  }
}
