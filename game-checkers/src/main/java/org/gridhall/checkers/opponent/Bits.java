package org.gridhall.checkers.opponent;

import java.util.stream.IntStream;

/**
 * Sets of squares, as the low 35 bits of a long. A bit is left out after every eighth square, so
 * that a diagonal step is a shift by 4 or 5 from any row, and a step over the side lands nowhere.
 */
public final class Bits {
  static final int COUNT = 35;
  static final int LEFT = 4;
  static final int RIGHT = 5;
  static final long BOARD = range(1, 32);
  static final long FAR_ROW = range(29, 32);

  private Bits() {}

  /** Returns the set of the squares with these numbers, from 1 to 32. */
  public static long of(int... squares) {
    long set = 0;
    for (int square : squares) {
      set |= 1L << (square - 1 + (square - 1) / 8);
    }
    return set;
  }

  /** Returns a set as the other player sees it. */
  public static long turned(long set) {
    return Long.reverse(set) >>> (Long.SIZE - COUNT);
  }

  /** Returns the number of the lowest square of a set that is not empty. */
  static int lowestSquare(long set) {
    int bit = Long.numberOfTrailingZeros(set);
    return bit - bit / 9 + 1;
  }

  static long range(int first, int last) {
    return of(IntStream.rangeClosed(first, last).toArray());
  }

  static long ahead(long set) {
    return (set << LEFT | set << RIGHT) & BOARD;
  }

  static long behind(long set) {
    return (set >>> LEFT | set >>> RIGHT) & BOARD;
  }

  static long around(long set) {
    return ahead(set) | behind(set);
  }
}
