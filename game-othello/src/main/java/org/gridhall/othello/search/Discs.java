package org.gridhall.othello.search;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Cell;

/**
 * An 8 by 8 position as the mover's and the other side's discs, for where speed does not matter.
 */
public record Discs(long own, long other) {
  /** The start of a game. */
  public static final Discs START = new Discs(0x0000000810000000L, 0x0000001008000000L);

  /** Returns the position after some first moves without a pass, such as {@code "f5 d6"}. */
  public static Discs afterOpening(String moves) {
    Discs discs = START;
    for (String move : moves.split(" ", -1)) {
      Cell cell = Cell.parse(move);
      discs = discs.after(8 * cell.row() + cell.column());
    }
    return discs;
  }

  /** Returns the same board with the other side to move. */
  public Discs passed() {
    return new Discs(/* own= */ other, /* other= */ own);
  }

  /** Returns the position after a legal move, as the side that answers sees it. */
  public Discs after(int square) {
    long flips = Bitboard.flips(own, other, square);
    return new Discs(other ^ flips, own | flips | (1L << square));
  }

  /** Returns the one among the position's turned and mirrored forms that stands for them all. */
  public Discs canonical() {
    long leastOwn = own;
    long leastOther = other;
    for (int symmetry = 1; symmetry < Bitboard.SYMMETRIES; symmetry++) {
      long turnedOwn = Bitboard.symmetric(own, symmetry);
      long turnedOther = Bitboard.symmetric(other, symmetry);
      if (turnedOwn < leastOwn || (turnedOwn == leastOwn && turnedOther < leastOther)) {
        leastOwn = turnedOwn;
        leastOther = turnedOther;
      }
    }
    return new Discs(leastOwn, leastOther);
  }

  /** Counts the empty squares. */
  public int empties() {
    return Bitboard.empties(own, other);
  }

  /** Returns the legal squares. */
  public List<Integer> squares() {
    List<Integer> squares = new ArrayList<>();
    for (long left = Bitboard.moves(own, other); left != 0; left &= left - 1) {
      squares.add(Long.numberOfTrailingZeros(left));
    }
    return squares;
  }

  /** Returns a hash that the position shares only with its turned and mirrored forms. */
  long key() {
    Discs canonical = canonical();
    return TranspositionTable.key(canonical.own, canonical.other);
  }
}
