package org.gridhall.othello.search;

import org.gridhall.core.Direction;

/** The rules on 8 by 8, with one bit a square: a1 is bit 0, h1 bit 7 and h8 bit 63. */
public final class Bitboard {
  /** In how many ways the board can be turned and mirrored. */
  public static final int SYMMETRIES = 8;

  static final int SQUARES = 64;
  static final long CORNERS = 0x8100000000000081L;
  static final long COLUMN_A = 0x0101010101010101L;
  static final long COLUMN_H = COLUMN_A << 7;
  static final long INNER_COLUMNS = ~(COLUMN_A | COLUMN_H);

  /** For each square, the four rays toward higher bits and then the four toward lower ones. */
  private static final long[] RAYS = rays();

  private Bitboard() {}

  /** Returns the squares on which the mover may play. */
  public static long moves(long own, long other) {
    long inner = other & INNER_COLUMNS;
    long ends =
        beyond(own, inner, 1)
            | beyond(own, inner, 7)
            | beyond(own, other, 8)
            | beyond(own, inner, 9);
    return ends & ~(own | other);
  }

  /**
   * Returns the discs that the mover flips from an empty square: none, if it may not play there.
   */
  public static long flips(long own, long other, int square) {
    int ray = square * 8;
    return upward(own, other, RAYS[ray])
        | upward(own, other, RAYS[ray + 1])
        | upward(own, other, RAYS[ray + 2])
        | upward(own, other, RAYS[ray + 3])
        | downward(own, other, RAYS[ray + 4])
        | downward(own, other, RAYS[ray + 5])
        | downward(own, other, RAYS[ray + 6])
        | downward(own, other, RAYS[ray + 7]);
  }

  /** Swaps rows and columns. */
  static long transposed(long discs) {
    return swapped(
        swapped(swapped(discs, 0x0F0F0F0F00000000L, 28), 0x3333000033330000L, 14),
        0x5500550055005500L,
        7);
  }

  /** Turns or mirrors the board in one of its {@link #SYMMETRIES}, of which 0 changes nothing. */
  public static long symmetric(long discs, int symmetry) {
    long across = (symmetry & 1) == 0 ? discs : transposed(discs);
    long upended = (symmetry & 2) == 0 ? across : Long.reverseBytes(across);
    return (symmetry & 4) == 0 ? upended : Long.reverse(upended);
  }

  /** Counts the empty squares. */
  public static int empties(long own, long other) {
    return Long.bitCount(~(own | other));
  }

  /** Returns the mover's margin in a finished game, with the empty squares going to the winner. */
  public static int margin(long own, long other) {
    int lead = Long.bitCount(own) - Long.bitCount(other);
    return lead + Integer.signum(lead) * empties(own, other);
  }

  static long neighbours(long squares) {
    long sideways = ((squares << 1) & ~COLUMN_A) | ((squares >>> 1) & ~COLUMN_H);
    long wide = sideways | squares;
    return sideways | (wide << 8) | (wide >>> 8);
  }

  private static long beyond(long own, long crossable, int step) {
    long pairsUp = crossable & (crossable << step);
    long up = crossable & (own << step);
    up |= crossable & (up << step);
    up |= pairsUp & (up << (2 * step));
    up |= pairsUp & (up << (2 * step));
    long pairsDown = pairsUp >>> step;
    long down = crossable & (own >>> step);
    down |= crossable & (down >>> step);
    down |= pairsDown & (down >>> (2 * step));
    down |= pairsDown & (down >>> (2 * step));
    return (up << step) | (down >>> step);
  }

  private static long upward(long own, long other, long ray) {
    long belowEnd = (Long.lowestOneBit(ray & ~other) & own) - 1;
    // Without a closing disc that is -1, which its own sign bit turns into 0 with no branch.
    return (belowEnd + (belowEnd >>> 63)) & ray;
  }

  private static long downward(long own, long other, long ray) {
    long end = (Long.MIN_VALUE >>> Long.numberOfLeadingZeros(ray & ~other)) & own;
    return (-end << 1) & ray;
  }

  private static long swapped(long bits, long upper, int distance) {
    long differing = upper & (bits ^ (bits << distance));
    return bits ^ differing ^ (differing >>> distance);
  }

  /** Returns the squares from one square to the edge, without that square. */
  static long ray(int square, int columns, int rows) {
    long ray = 0;
    int column = square % 8 + columns;
    int row = square / 8 + rows;
    for (; column >= 0 && column < 8 && row >= 0 && row < 8; column += columns, row += rows) {
      ray |= 1L << (row * 8 + column);
    }
    return ray;
  }

  private static long[] rays() {
    long[] rays = new long[SQUARES * 8];
    for (int square = 0; square < SQUARES; square++) {
      int up = square * 8;
      int down = up + 4;
      for (Direction way : Direction.ALL) {
        int slot = way.rows() * 8 + way.columns() > 0 ? up++ : down++;
        rays[slot] = ray(square, way.columns(), way.rows());
      }
    }
    return rays;
  }
}
