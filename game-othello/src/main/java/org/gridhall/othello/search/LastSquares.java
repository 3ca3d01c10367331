package org.gridhall.othello.search;

/**
 * Plays out the last few empty squares of 8 by 8 with no table and no move lists. Like {@link
 * Endgame#test}, each method returns a bound on the margin that lies on its side of {@code alpha}.
 */
final class LastSquares {
  /** The most empty squares for which this is faster than ordering the moves. */
  static final int MOST = 6;

  private static final int NONE = -TranspositionTable.INFINITY;
  private static final long QUADRANT = 0x0F0F0F0FL;
  private static final long COLUMN_TO_ROW = 0x0102040810204080L;
  private static final long[] NEIGHBOURS = new long[Bitboard.SQUARES];
  private static final long[] FALLING = new long[Bitboard.SQUARES];
  private static final long[] RISING = new long[Bitboard.SQUARES];

  /** By place in an otherwise full line, and the mover's discs in it: how many discs flip. */
  private static final byte[] FLIPPED = new byte[8 << 8];

  static {
    for (int square = 0; square < Bitboard.SQUARES; square++) {
      NEIGHBOURS[square] = Bitboard.neighbours(1L << square);
      FALLING[square] = Bitboard.ray(square, 1, 1) | Bitboard.ray(square, -1, -1);
      RISING[square] = Bitboard.ray(square, 1, -1) | Bitboard.ray(square, -1, 1);
    }
    for (int i = 0; i < FLIPPED.length; i++) {
      FLIPPED[i] = (byte) Long.bitCount(Bitboard.flips(i & 0xFF, ~i & 0xFF, i >> 8));
    }
  }

  private LastSquares() {}

  /** Returns the quadrants with an odd number of empty squares, where the mover may play last. */
  static long oddQuadrants(long empty) {
    return ifOdd(empty, QUADRANT)
        | ifOdd(empty, QUADRANT << 4)
        | ifOdd(empty, QUADRANT << 32)
        | ifOdd(empty, QUADRANT << 36);
  }

  /** Takes the legal moves and the {@link #oddQuadrants}. */
  static int test(long own, long other, long legal, long odd, int alpha) {
    if (legal == 0) {
      long answers = Bitboard.moves(/* own= */ other, /* other= */ own);
      return answers == 0
          ? Bitboard.margin(own, other)
          : -test(/* own= */ other, /* other= */ own, answers, odd, -alpha - 1);
    }
    boolean leavesThree = Bitboard.empties(own, other) == 4;
    int best = NONE;
    for (long moves = legal; moves != 0 && best <= alpha; ) {
      long preferred = (moves & odd) == 0 ? moves : moves & odd;
      long corners = preferred & Bitboard.CORNERS;
      long move = Long.lowestOneBit(corners == 0 ? preferred : corners);
      moves ^= move;
      int square = Long.numberOfTrailingZeros(move);
      long flips = Bitboard.flips(own, other, square);
      long nextOwn = other ^ flips;
      long nextOther = own | flips | move;
      long nextOdd = odd ^ quadrantOf(square);
      int reply =
          leavesThree
              ? three(nextOwn, nextOther, nextOdd, -alpha - 1)
              : test(nextOwn, nextOther, Bitboard.moves(nextOwn, nextOther), nextOdd, -alpha - 1);
      best = Math.max(best, -reply);
    }
    return best;
  }

  /** Bits 2 and 5 of a square say whether it is in the right half, and in the lower. */
  private static long quadrantOf(int square) {
    return QUADRANT << (square & 0b100100);
  }

  private static int three(long own, long other, long odd, int alpha) {
    int best = bestOfThree(own, other, odd, alpha);
    if (best != NONE) {
      return best;
    }
    int reply = bestOfThree(/* own= */ other, /* other= */ own, odd, -alpha - 1);
    return reply == NONE ? Bitboard.margin(own, other) : -reply;
  }

  private static int bestOfThree(long own, long other, long odd, int alpha) {
    int best = NONE;
    for (long left = ~(own | other); left != 0 && best <= alpha; ) {
      long move = Long.lowestOneBit((left & odd) == 0 ? left : left & odd);
      left ^= move;
      long flips = flips(own, other, Long.numberOfTrailingZeros(move));
      if (flips != 0) {
        best = Math.max(best, -two(other ^ flips, own | flips | move, -alpha - 1));
      }
    }
    return best;
  }

  private static int two(long own, long other, int alpha) {
    int best = bestOfTwo(own, other, alpha);
    if (best != NONE) {
      return best;
    }
    int reply = bestOfTwo(/* own= */ other, /* other= */ own, -alpha - 1);
    return reply == NONE ? Bitboard.margin(own, other) : -reply;
  }

  private static int bestOfTwo(long own, long other, int alpha) {
    long empty = ~(own | other);
    int first = Long.numberOfTrailingZeros(empty);
    int second = 63 - Long.numberOfLeadingZeros(empty);
    long flips = flips(own, other, first);
    int best = flips == 0 ? NONE : -one(other ^ flips, second);
    if (best > alpha) {
      return best;
    }
    flips = flips(own, other, second);
    return flips == 0 ? best : Math.max(best, -one(other ^ flips, first));
  }

  private static int one(long own, int square) {
    int lead = 2 * Long.bitCount(own) - 63;
    int gained = lastFlips(own, square);
    if (gained > 0) {
      return lead + 2 * gained + 1;
    }
    int lost = lastFlips(~own ^ (1L << square), square);
    return lost > 0 ? lead - 2 * lost - 1 : lead + Integer.signum(lead);
  }

  private static int lastFlips(long own, int square) {
    int column = square & 7;
    int row = square >> 3;
    return inLine(column, own >>> (8 * row))
        + inLine(row, (((own >>> column) & Bitboard.COLUMN_A) * COLUMN_TO_ROW) >>> 56)
        + inLine(column, ((own & FALLING[square]) * Bitboard.COLUMN_A) >>> 56)
        + inLine(column, ((own & RISING[square]) * Bitboard.COLUMN_A) >>> 56);
  }

  private static int inLine(int place, long own) {
    return FLIPPED[(place << 8) | ((int) own & 0xFF)];
  }

  private static long flips(long own, long other, int square) {
    return (NEIGHBOURS[square] & other) == 0 ? 0 : Bitboard.flips(own, other, square);
  }

  private static long ifOdd(long empty, long quadrant) {
    return quadrant & -(Long.bitCount(empty & quadrant) & 1L);
  }
}
