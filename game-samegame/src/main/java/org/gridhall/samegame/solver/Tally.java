package org.gridhall.samegame.solver;

/**
 * Eight counts that describe how one kind's tiles lie, a byte each in a {@code long}. The tallies
 * of a board's words add up to the board's, so after a move only some need counting again.
 */
public final class Tally {
  /** What is counted, from the lowest byte up. */
  public enum Count {
    /** Tiles with no like neighbour. */
    LONERS,
    /** Unbroken runs within a column. */
    RUNS,
    /** Pairs of runs that touch. Runs less links is about the number of separate pieces. */
    LINKS,
    /** Pairs of tiles side by side. */
    PAIRS,
    /** Tiles that miss a like one to their right by one level. */
    SLANTS,
    /** Pairs of tiles in a column with one other between. */
    GAPS,
    /** Columns that hold the kind. */
    COLUMNS,
    /** Unbroken stretches of such columns. */
    STRETCHES
  }

  /** The most tiles of a kind that a tally can describe. */
  static final int MOST_TILES = 255;

  static final int COUNTS = 8;

  private Tally() {}

  /** Returns the count with this ordinal. */
  public static int count(long tally, int ordinal) {
    return (int) (tally >>> ordinal * Byte.SIZE) & MOST_TILES;
  }

  /** Counts one kind's tiles in a word, given those in the words on either side. */
  static long of(Lanes lanes, long previous, long tiles, long next) {
    long right = lanes.rightOf(tiles, next);
    long above = tiles >>> 1;
    long runs = tiles & ~(tiles << 1);
    long pairs = tiles & right;
    long columns = lanes.occupied(tiles);
    return inByte(0, runs & ~(above | right | lanes.leftOf(tiles, previous)))
        | inByte(1, runs)
        | inByte(2, pairs & ~(pairs << 1))
        | inByte(3, pairs)
        | inByte(4, tiles & ~right & (right << 1 | right >>> 1))
        | inByte(5, tiles << 1 & above & ~tiles & lanes.cells())
        | inByte(6, columns)
        | inByte(7, columns & ~lanes.occupied(right));
  }

  private static long inByte(int ordinal, long places) {
    return (long) Long.bitCount(places) << ordinal * Byte.SIZE;
  }
}
