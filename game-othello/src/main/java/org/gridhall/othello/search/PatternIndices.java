package org.gridhall.othello.search;

/**
 * A position's indices into the tables of the {@link Patterns}, kept up to date move by move. Each
 * field holds the four turns of one shape, 16 bits each, so one addition changes them all. They are
 * fields rather than an array since the JIT compiler unrolls no loop over them.
 */
final class PatternIndices {
  private static final int EDGE = Patterns.start(0);
  private static final int BLOCK = Patterns.start(1);
  private static final int CORNER = Patterns.start(3);
  private static final int TRIANGLE = Patterns.start(4);
  private static final int EDGE_BLOCK = Patterns.start(5);
  private static final int ROW_2 = Patterns.start(6);
  private static final int ROW_3 = Patterns.start(7);
  private static final int ROW_4 = Patterns.start(8);
  private static final int DIAGONAL_8 = Patterns.start(9);
  private static final int DIAGONAL_7 = Patterns.start(10);
  private static final int DIAGONAL_6 = Patterns.start(11);
  private static final int DIAGONAL_5 = Patterns.start(12);

  /** By square, what a digit of 1 there adds. */
  private static final PatternIndices[] ONES = new PatternIndices[Bitboard.SQUARES];

  private static final PatternIndices[] TWOS = new PatternIndices[Bitboard.SQUARES];
  private static final PatternIndices NONE = new PatternIndices();

  /** Every digit is 2. Taking indices from these swaps the sides. */
  private static final PatternIndices FULL = new PatternIndices();

  static {
    long[][] units = Patterns.units();
    for (int square = 0; square < Bitboard.SQUARES; square++) {
      ONES[square] = new PatternIndices(units[square]);
      TWOS[square] = new PatternIndices(units[square]);
      TWOS[square].add(ONES[square]);
      FULL.add(TWOS[square]);
    }
  }

  private long edge;
  private long leftBlock;
  private long rightBlock;
  private long corner;
  private long triangle;
  private long edgeBlock;
  private long row2;
  private long row3;
  private long row4;
  private long diagonal8;
  private long diagonal7;
  private long diagonal6;
  private long diagonal5;

  PatternIndices() {}

  private PatternIndices(long[] words) {
    edge = words[0];
    leftBlock = words[1];
    rightBlock = words[2];
    corner = words[3];
    triangle = words[4];
    edgeBlock = words[5];
    row2 = words[6];
    row3 = words[7];
    row4 = words[8];
    diagonal8 = words[9];
    diagonal7 = words[10];
    diagonal6 = words[11];
    diagonal5 = words[12];
  }

  void set(long own, long other) {
    swapSides(FULL, NONE);
    addEach(TWOS, other);
    addEach(ONES, ~(own | other));
  }

  /** Becomes the position after a move, as the side that answers sees it. */
  void setAfter(PatternIndices before, int square, long flips) {
    swapSides(before, ONES[square]);
    addEach(TWOS, flips);
  }

  void pass() {
    swapSides(this, NONE);
  }

  /** Adds up the weights of all patterns. */
  int sum(byte[] weights) {
    return sum(weights, EDGE, edge)
        + sum(weights, BLOCK, leftBlock)
        + sum(weights, BLOCK, rightBlock)
        + sum(weights, CORNER, corner)
        + sum(weights, TRIANGLE, triangle)
        + sum(weights, EDGE_BLOCK, edgeBlock)
        + sum(weights, ROW_2, row2)
        + sum(weights, ROW_3, row3)
        + sum(weights, ROW_4, row4)
        + sum(weights, DIAGONAL_8, diagonal8)
        + sum(weights, DIAGONAL_7, diagonal7)
        + sum(weights, DIAGONAL_6, diagonal6)
        + sum(weights, DIAGONAL_5, diagonal5);
  }

  long[] words() {
    return new long[] {
      edge,
      leftBlock,
      rightBlock,
      corner,
      triangle,
      edgeBlock,
      row2,
      row3,
      row4,
      diagonal8,
      diagonal7,
      diagonal6,
      diagonal5
    };
  }

  private static int sum(byte[] weights, int start, long turns) {
    return weights[start + (char) turns]
        + weights[start + (char) (turns >>> 16)]
        + weights[start + (char) (turns >>> 32)]
        + weights[start + (char) (turns >>> 48)];
  }

  private void addEach(PatternIndices[] bySquare, long squares) {
    for (long left = squares; left != 0; left &= left - 1) {
      add(bySquare[Long.numberOfTrailingZeros(left)]);
    }
  }

  private void add(PatternIndices more) {
    edge += more.edge;
    leftBlock += more.leftBlock;
    rightBlock += more.rightBlock;
    corner += more.corner;
    triangle += more.triangle;
    edgeBlock += more.edgeBlock;
    row2 += more.row2;
    row3 += more.row3;
    row4 += more.row4;
    diagonal8 += more.diagonal8;
    diagonal7 += more.diagonal7;
    diagonal6 += more.diagonal6;
    diagonal5 += more.diagonal5;
  }

  private void swapSides(PatternIndices from, PatternIndices more) {
    edge = FULL.edge - from.edge + more.edge;
    leftBlock = FULL.leftBlock - from.leftBlock + more.leftBlock;
    rightBlock = FULL.rightBlock - from.rightBlock + more.rightBlock;
    corner = FULL.corner - from.corner + more.corner;
    triangle = FULL.triangle - from.triangle + more.triangle;
    edgeBlock = FULL.edgeBlock - from.edgeBlock + more.edgeBlock;
    row2 = FULL.row2 - from.row2 + more.row2;
    row3 = FULL.row3 - from.row3 + more.row3;
    row4 = FULL.row4 - from.row4 + more.row4;
    diagonal8 = FULL.diagonal8 - from.diagonal8 + more.diagonal8;
    diagonal7 = FULL.diagonal7 - from.diagonal7 + more.diagonal7;
    diagonal6 = FULL.diagonal6 - from.diagonal6 + more.diagonal6;
    diagonal5 = FULL.diagonal5 - from.diagonal5 + more.diagonal5;
  }
}
