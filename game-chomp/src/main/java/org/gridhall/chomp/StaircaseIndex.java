package org.gridhall.chomp;

/**
 * Numbers the staircases that fit in an outline, without gaps, in the dictionary order of their
 * rows. The empty one has rank 0, and every bite lowers the rank.
 */
final class StaircaseIndex {
  /** The most staircases that are ranked: 20 MB at a bit each, and enough for 15 by 15. */
  static final int LIMIT = 160_000_000;

  private final Staircase outline;

  /** For a row and a length: the ways to fill the rows from there down, starting shorter. */
  private final int[][] shorter;

  StaircaseIndex(Staircase outline) {
    this.outline = outline;
    this.shorter = new int[outline.height()][];
    for (int row = outline.height() - 1; row >= 0; row--) {
      shorter[row] = new int[outline.row(row) + 2];
      for (int length = 0; length <= outline.row(row); length++) {
        int ways = shorter[row][length] + waysToFill(row + 1, length);
        shorter[row][length + 1] = Math.min(ways, LIMIT + 1);
      }
    }
  }

  Staircase outline() {
    return outline;
  }

  /** Returns how many staircases fit. If that is over the limit, ranks mean nothing. */
  int size() {
    return waysToFill(0, outline.width());
  }

  /** Returns what a row of some length adds to a rank. */
  int share(int row, int length) {
    return shorter[row][length];
  }

  int rank(Staircase shape) {
    int rank = 0;
    for (int row = 0; row < shape.height(); row++) {
      rank += shorter[row][shape.row(row)];
    }
    return rank;
  }

  /** Returns the lengths of a rank's rows, one for each row of the outline. */
  int[] rows(int rank) {
    int[] rows = new int[shorter.length];
    int length = outline.width();
    int rest = rank;
    for (int row = 0; rest > 0; row++) {
      length = Math.min(length, outline.row(row));
      while (shorter[row][length] > rest) {
        length--;
      }
      rows[row] = length;
      rest -= shorter[row][length];
    }
    return rows;
  }

  private int waysToFill(int row, int longest) {
    return row == shorter.length ? 1 : shorter[row][Math.min(longest, outline.row(row)) + 1];
  }
}
