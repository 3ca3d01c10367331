package org.gridhall.samegame.solver;

/**
 * Eight counts that describe how one kind's tiles lie, a byte each in a {@code long}. The tallies
 * of a board's words add up to the board's, so after a move only some need counting again.
 */
public final class KindFeatures {
  /** Tiles with no like neighbour. */
  static final int LONERS = 0;

  /** Those of them on the floor, which cannot fall to meet another. */
  static final int GROUNDED = 1;

  /** Those of them with no like tile in their column or the next on either side. */
  static final int ORPHANS = 2;

  /** Unbroken runs within a column. */
  static final int RUNS = 3;

  /** Pairs of runs that touch. Runs less links is about the number of separate pieces. */
  static final int LINKS = 4;

  /** Tiles that miss a like one to their right by one level. */
  static final int SLANTS = 5;

  /** Pairs of tiles in a column with one other between. */
  static final int GAPS = 6;

  /** Unbroken stretches of columns that hold the kind. */
  static final int STRETCHES = 7;

  /** The most tiles of a kind that a tally can describe. */
  static final int MOST_TILES = 255;

  static final int COUNTS = 8;

  private KindFeatures() {}

  /** Returns one of the counts, such as {@link #LONERS}. */
  public static int count(long tally, int which) {
    return (int) (tally >>> (which * Byte.SIZE)) & MOST_TILES;
  }

  /** Counts one kind's tiles in a word, given those in the words on either side. */
  static long of(ColumnPacking lanes, long previous, long tiles, long next) {
    long left = lanes.leftOf(tiles, previous);
    long right = lanes.rightOf(tiles, next);
    long above = tiles >>> 1;
    long runs = tiles & ~(tiles << 1);
    long loners = runs & ~(above | left | right);
    long pairs = tiles & right;
    long columns = lanes.occupied(tiles);
    long company = lanes.occupied(lanes.withoutLowest(tiles) | left | right);
    return inByte(LONERS, loners)
        | inByte(GROUNDED, loners & lanes.bottoms())
        | inByte(ORPHANS, columns & ~company)
        | inByte(RUNS, runs)
        | inByte(LINKS, pairs & ~(pairs << 1))
        | inByte(SLANTS, tiles & ~right & ((right << 1) | (right >>> 1)))
        | inByte(GAPS, (tiles << 1) & above & ~tiles & lanes.cells())
        | inByte(STRETCHES, columns & ~lanes.occupied(right));
  }

  private static long inByte(int which, long places) {
    return (long) Long.bitCount(places) << (which * Byte.SIZE);
  }
}
