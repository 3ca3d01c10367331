package org.gridhall.othello.search;

/** Finds discs on 8 by 8 that can never be flipped. It may miss some. */
final class Stability {
  private static final long SIDES = ~Bitboard.INNER_COLUMNS;
  private static final long ENDS = 0xFF000000000000FFL;

  private Stability() {}

  /**
   * Returns a margin that the mover cannot exceed. It only tries where that may be alpha or less.
   */
  static int ceiling(long own, long other, int alpha) {
    boolean promising =
        alpha >= 2 * Bitboard.empties(own, other) - 8
            && Bitboard.SQUARES - 2 * Long.bitCount(other) <= alpha;
    return Bitboard.SQUARES - (promising ? 2 * Long.bitCount(of(other, ~(own | other))) : 0);
  }

  /**
   * A disc is stable if each of its four lines is full, or has the edge or a stable friend by it.
   */
  static long of(long discs, long empty) {
    long rows = SIDES | fullLines(empty, 1, ~Bitboard.COLUMN_A, ~Bitboard.COLUMN_H);
    long columns = ENDS | fullLines(empty, 8, -1, -1);
    long rising = SIDES | ENDS | fullLines(empty, 7, ~Bitboard.COLUMN_H, ~Bitboard.COLUMN_A);
    long falling = SIDES | ENDS | fullLines(empty, 9, ~Bitboard.COLUMN_A, ~Bitboard.COLUMN_H);
    long stable = 0;
    long before;
    do {
      before = stable;
      stable =
          discs
              & (rows | beside(stable, 1))
              & (columns | beside(stable, 8))
              & (rising | beside(stable, 7))
              & (falling | beside(stable, 9));
    } while (stable != before);
    return stable;
  }

  /** What wraps round lands on an edge, where that line is safe anyway. */
  private static long beside(long discs, int step) {
    return (discs << step) | (discs >>> step);
  }

  private static long fullLines(long empty, int step, long landsUp, long landsDown) {
    long up = empty;
    long down = empty;
    for (int distance = step; distance <= 4 * step; distance *= 2) {
      up |= landsUp & (up << distance);
      down |= landsDown & (down >>> distance);
      landsUp &= landsUp << distance;
      landsDown &= landsDown >>> distance;
    }
    return ~(up | down);
  }
}
