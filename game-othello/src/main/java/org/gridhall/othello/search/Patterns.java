package org.gridhall.othello.search;

/**
 * Describes an 8 by 8 position as the contents of its lines and corners, and both sides' numbers of
 * moves. Each feature is an index into a table of weights; turned copies of a shape share theirs.
 */
public final class Patterns {
  /** How many features a position has. */
  public static final int FEATURES = 51;

  private static final int EDGE = 0;
  private static final int CORNER_2X5 = EDGE + 59_049;
  private static final int CORNER_3X3 = CORNER_2X5 + 59_049;
  private static final int ROW_2 = CORNER_3X3 + 19_683;
  private static final int ROW_3 = ROW_2 + 6561;
  private static final int ROW_4 = ROW_3 + 6561;
  private static final int DIAGONAL_8 = ROW_4 + 6561;
  private static final int DIAGONAL_7 = DIAGONAL_8 + 6561;
  private static final int DIAGONAL_6 = DIAGONAL_7 + 2187;
  private static final int DIAGONAL_5 = DIAGONAL_6 + 729;
  private static final int DIAGONAL_4 = DIAGONAL_5 + 243;
  private static final int OWN_MOVES = DIAGONAL_4 + 81;
  private static final int OTHER_MOVES = OWN_MOVES + Bitboard.SQUARES;
  private static final int EMPTIES = OTHER_MOVES + Bitboard.SQUARES;

  /** How many different features there are. */
  public static final int SIZE = EMPTIES + Bitboard.SQUARES + 1;

  private static final int PER_TURN = 12;
  private static final long DIAGONAL = 0x8040201008040201L;

  /** Ten binary digits, read in base three. */
  private static final char[] TERNARY = new char[1024];

  /** Two rows of five bits, each reversed. */
  private static final char[] MIRRORED_FIVES = new char[1024];

  static {
    for (int bits = 1; bits < TERNARY.length; bits++) {
      TERNARY[bits] = (char) (3 * TERNARY[bits >> 1] + (bits & 1));
      int reversed = Integer.reverse(bits) >>> 22;
      MIRRORED_FIVES[bits] = (char) ((reversed >> 5) | ((reversed & 0x1F) << 5));
    }
  }

  private Patterns() {}

  /** Fills an array of {@link #FEATURES} numbers with a position's features. */
  public static void describe(long own, long other, int[] features) {
    long ownAcross = Bitboard.transposed(own);
    long otherAcross = Bitboard.transposed(other);
    long ownTurned = Long.reverseBytes(ownAcross);
    long otherTurned = Long.reverseBytes(otherAcross);
    long ownBack = Bitboard.transposed(Long.reverseBytes(own));
    long otherBack = Bitboard.transposed(Long.reverseBytes(other));
    long ownRound = Long.reverseBytes(Bitboard.transposed(ownTurned));
    long otherRound = Long.reverseBytes(Bitboard.transposed(otherTurned));
    describeTop(own, other, features, 0);
    describeTop(ownTurned, otherTurned, features, PER_TURN);
    describeTop(ownRound, otherRound, features, 2 * PER_TURN);
    describeTop(ownBack, otherBack, features, 3 * PER_TURN);
    features[4 * PER_TURN] = OWN_MOVES + Long.bitCount(Bitboard.moves(own, other));
    features[4 * PER_TURN + 1] = OTHER_MOVES + Long.bitCount(Bitboard.moves(other, own));
    features[4 * PER_TURN + 2] = EMPTIES + Bitboard.empties(own, other);
  }

  private static void describeTop(long own, long other, int[] features, int at) {
    features[at] = EDGE + index(edge(own), edge(other));
    features[at + 1] = CORNER_2X5 + index(leftBlock(own), leftBlock(other));
    features[at + 2] = CORNER_2X5 + index(rightBlock(own), rightBlock(other));
    features[at + 3] = CORNER_3X3 + index(corner(own), corner(other));
    features[at + 4] = ROW_2 + index((own >>> 8) & 0xFF, (other >>> 8) & 0xFF);
    features[at + 5] = ROW_3 + index((own >>> 16) & 0xFF, (other >>> 16) & 0xFF);
    features[at + 6] = ROW_4 + index((own >>> 24) & 0xFF, (other >>> 24) & 0xFF);
    features[at + 7] = DIAGONAL_8 + index(diagonal(own, 0), diagonal(other, 0));
    features[at + 8] = DIAGONAL_7 + index(diagonal(own, 1), diagonal(other, 1));
    features[at + 9] = DIAGONAL_6 + index(diagonal(own, 2), diagonal(other, 2));
    features[at + 10] = DIAGONAL_5 + index(diagonal(own, 3), diagonal(other, 3));
    features[at + 11] = DIAGONAL_4 + index(diagonal(own, 4), diagonal(other, 4));
  }

  private static int index(long own, long other) {
    return TERNARY[(int) own & 1023] + 2 * TERNARY[(int) other & 1023];
  }

  /** The top row, b2 and g2. */
  private static long edge(long discs) {
    return (discs & 0xFF) | ((discs >>> 1) & 0x100) | ((discs >>> 5) & 0x200);
  }

  private static long leftBlock(long discs) {
    return (discs & 0x1F) | ((discs >>> 3) & 0x3E0);
  }

  /** The mirror image of the left block. */
  private static long rightBlock(long discs) {
    return MIRRORED_FIVES[(int) leftBlock(discs >>> 3)];
  }

  private static long corner(long discs) {
    return (discs & 7) | ((discs >>> 5) & 0x38) | ((discs >>> 10) & 0x1C0);
  }

  /** The multiplication piles all rows into the last. */
  private static long diagonal(long discs, int rowsDown) {
    return ((discs & (DIAGONAL << (8 * rowsDown))) * Bitboard.COLUMN_A) >>> 56;
  }
}
