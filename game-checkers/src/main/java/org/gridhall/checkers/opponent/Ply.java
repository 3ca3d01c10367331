package org.gridhall.checkers.opponent;

/** One side's move, packed in a long: the captured squares, then the bit numbers of its ends. */
public final class Ply {
  /** No move is packed as this, since one that ends where it began has captured. */
  static final long NONE = 0;

  private static final int END_BITS = 6;

  /** How many values {@link #ends} can take. */
  static final int ENDS = 1 << (2 * END_BITS);

  private Ply() {}

  /** Packs a move from sets of squares. */
  public static long of(long from, long to, long captured) {
    int ends = Long.numberOfTrailingZeros(from) << END_BITS | Long.numberOfTrailingZeros(to);
    return (long) ends << Bits.COUNT | captured;
  }

  /** Returns how many pieces a move takes. */
  public static int captures(long ply) {
    return Long.bitCount(captured(ply));
  }

  static int ends(long ply) {
    return (int) (ply >>> Bits.COUNT);
  }

  static long from(long ply) {
    return 1L << (ends(ply) >>> END_BITS);
  }

  static long to(long ply) {
    return 1L << (ends(ply) & ((1 << END_BITS) - 1));
  }

  static long captured(long ply) {
    return ply & Bits.BOARD;
  }
}
