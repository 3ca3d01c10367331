package org.gridhall.othello.search;

/** The moves of one 8 by 8 position with the positions that they lead to, taken best first. */
final class MoveList {
  /** The rank of the move that the table remembers. */
  static final int FIRST = 1 << 24;

  private static final int PUT_OFF = -FIRST;
  private static final int SQUARE_BITS = 6;
  private static final int SQUARE_MASK = Bitboard.SQUARES - 1;

  /** Each is a rank above a square, so that choosing the best moves one number. */
  private final int[] entries = new int[Bitboard.SQUARES];

  /** By square. */
  private final long[] flips = new long[Bitboard.SQUARES];

  private long own;
  private long other;
  private int size;

  /** Returns a list for each number of empty squares, since a line meets each number once. */
  static MoveList[] byEmpties() {
    MoveList[] lists = new MoveList[Bitboard.SQUARES + 1];
    for (int empties = 0; empties < lists.length; empties++) {
      lists[empties] = new MoveList();
    }
    return lists;
  }

  /** Lists some of a position's moves, with the remembered one in front if it is among them. */
  void fill(long mover, long waiter, long moves, int remembered) {
    own = mover;
    other = waiter;
    size = 0;
    long first = remembered < 0 ? 0 : moves & (1L << remembered);
    if (first != 0) {
      add(remembered);
      rank(0, FIRST);
    }
    for (long left = moves ^ first; left != 0; left &= left - 1) {
      add(Long.numberOfTrailingZeros(left));
    }
  }

  /** Returns the index from which the moves must be ranked: 1 if one is remembered, or else 0. */
  int firstUnranked() {
    return entries[0] >> SQUARE_BITS == FIRST ? 1 : 0;
  }

  int size() {
    return size;
  }

  int square(int index) {
    return entries[index] & SQUARE_MASK;
  }

  long flips(int index) {
    return flips[square(index)];
  }

  /** Returns the discs of the side that answers a move. */
  long nextOwn(int index) {
    return other ^ flips(index);
  }

  /** Returns the discs of the side that made a move. */
  long nextOther(int index) {
    return own | flips(index) | (1L << square(index));
  }

  long nextKey(int index) {
    return TranspositionTable.key(nextOwn(index), nextOther(index));
  }

  void rank(int index, int rank) {
    entries[index] = (rank << SQUARE_BITS) | square(index);
  }

  /** Brings the best of the remaining moves to an index. A cut-off usually spares the full sort. */
  void select(int index) {
    int best = entries[index];
    for (int i = index + 1; i < size; i++) {
      int rival = entries[i];
      entries[i] = Math.min(best, rival);
      best = Math.max(best, rival);
    }
    entries[index] = best;
  }

  /** Selects and claims the best free move. All threads search the first, which mostly cuts off. */
  void selectFree(int index, BusyPositions busy) {
    select(index);
    while (!busy.claim(nextKey(index)) && index > 0 && entries[index] >> SQUARE_BITS != PUT_OFF) {
      rank(index, PUT_OFF);
      select(index);
    }
  }

  private void add(int square) {
    entries[size++] = square;
    flips[square] = Bitboard.flips(own, other, square);
  }
}
