package org.gridhall.othello.search;

/**
 * Solves positions with too few empty squares to repay the evaluation or the large table. Moves
 * that leave few replies go first. Like {@link Endgame#test}, it returns a bound on the margin.
 */
final class ShallowEndgame {
  static final int MOST_EMPTIES = 10;

  // What counts for a move when the moves are ordered.
  private static final int PER_REPLY = -32;
  private static final int PER_FRONTIER_SQUARE = -4;
  private static final int FOR_CORNER = 24;
  private static final int FOR_PARITY = 8;

  /** Few enough to stay in the processor's cache. */
  private static final int SLOTS = 1 << 12;

  private final MoveList[] lists = new MoveList[MOST_EMPTIES + 1];

  /** By empty squares and by move, the legal replies. */
  private final long[][] replies = new long[MOST_EMPTIES + 1][Bitboard.SQUARES];

  /** The latest bounds, each below the high bits of its position's key. */
  private final long[] bounds = new long[SLOTS];

  ShallowEndgame() {
    for (int empties = 0; empties < lists.length; empties++) {
      lists[empties] = new MoveList();
    }
  }

  /** Takes the legal moves too, since ordering the moves before has found them. */
  int test(long own, long other, long moves, int alpha) {
    int empties = Bitboard.empties(own, other);
    int most = Stability.ceiling(own, other, alpha);
    if (most <= alpha) {
      return most;
    }
    if (empties <= LastSquares.MOST) {
      return LastSquares.test(own, other, moves, LastSquares.oddQuadrants(~(own | other)), alpha);
    }
    if (moves == 0) {
      long answers = Bitboard.moves(/* own= */ other, /* other= */ own);
      return answers == 0
          ? Bitboard.margin(own, other)
          : -test(/* own= */ other, /* other= */ own, answers, -alpha - 1);
    }
    // The bound is part of the key, so that a remembered result always answers the question.
    long key = TranspositionTable.key(own, other) + ((long) alpha << 56);
    int slot = (int) key & (SLOTS - 1);
    if ((bounds[slot] ^ key) >>> Byte.SIZE == 0) {
      return (byte) bounds[slot];
    }
    int score = expand(own, other, moves, alpha);
    bounds[slot] = (key & ~0xFFL) | (score & 0xFF);
    return score;
  }

  private int expand(long own, long other, long squares, int alpha) {
    long empty = ~(own | other);
    MoveList moves = lists[Long.bitCount(empty)];
    long[] repliesTo = replies[Long.bitCount(empty)];
    moves.fill(own, other, squares, TranspositionTable.NO_MOVE);
    long odd = LastSquares.oddQuadrants(empty);
    for (int i = 0; i < moves.size(); i++) {
      long answers = Bitboard.moves(moves.nextOwn(i), moves.nextOther(i));
      repliesTo[moves.square(i)] = answers;
      long move = 1L << moves.square(i);
      long frontier = Bitboard.neighbours(moves.nextOther(i)) & empty & ~move;
      moves.rank(
          i,
          PER_REPLY * (Long.bitCount(answers) + Long.bitCount(answers & Bitboard.CORNERS))
              + PER_FRONTIER_SQUARE * Long.bitCount(frontier)
              + FOR_CORNER * Long.bitCount(move & Bitboard.CORNERS)
              + FOR_PARITY * Long.bitCount(move & odd));
    }
    int best = -TranspositionTable.INFINITY;
    for (int i = 0; i < moves.size() && best <= alpha; i++) {
      moves.select(i);
      long answers = repliesTo[moves.square(i)];
      best = Math.max(best, -test(moves.nextOwn(i), moves.nextOther(i), answers, -alpha - 1));
    }
    return best;
  }
}
