package org.gridhall.checkers.opponent;

/**
 * Numbers the sets of up to three squares, by the combinatorial number system. Among sets of one
 * size, those within the first n squares come first.
 */
final class SquareSets {
  static final int LARGEST = 3;
  static final int SQUARES = 32;

  /** A man never stands on the far row. */
  static final int SQUARES_OF_MEN = 28;

  /** What the first, second and third bit of a set add to its rank. */
  private static final int[][] TERMS = new int[LARGEST][Bits.COUNT];

  private static final long[][] BY_RANK = new long[LARGEST + 1][];

  static {
    BY_RANK[0] = new long[1];
    for (int size = 1; size <= LARGEST; size++) {
      BY_RANK[size] = new long[count(SQUARES, size)];
      for (int lower = 0; lower < SQUARES; lower++) {
        long highest = Bits.of(lower + 1);
        int first = count(lower, size);
        TERMS[size - 1][Long.numberOfTrailingZeros(highest)] = first;
        for (int rest = count(lower, size - 1) - 1; rest >= 0; rest--) {
          BY_RANK[size][first + rest] = BY_RANK[size - 1][rest] | highest;
        }
      }
    }
  }

  private SquareSets() {}

  /** Returns how many sets of a size lie within so many squares. */
  static int count(int squares, int size) {
    return size == 0 ? 1 : count(squares - 1, size - 1) * squares / size;
  }

  static int rank(long set) {
    int rank = 0;
    int place = 0;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      rank += TERMS[place++][Long.numberOfTrailingZeros(rest)];
    }
    return rank;
  }

  static long withRank(int size, int rank) {
    return BY_RANK[size][rank];
  }
}
