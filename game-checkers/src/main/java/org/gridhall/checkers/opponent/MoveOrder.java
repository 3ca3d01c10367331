package org.gridhall.checkers.opponent;

/** Lists the moves along a path, and hands them out with the likeliest first. For one thread. */
final class MoveOrder {
  private static final int TAKEN = Integer.MIN_VALUE;
  private static final int MOST_HISTORY = 1 << 14;

  private final long[][] moves = new long[SearchPath.LONGEST][Pieces.MOST_MOVES];
  private final int[][] ranks = new int[SearchPath.LONGEST][Pieces.MOST_MOVES];

  /** How well each move has done lately, for the root's mover and for the opponent. */
  private final int[][] histories = new int[2][Ply.ENDS];

  /**
   * Lists a position's moves and returns their number. The remembered move is given by its place.
   */
  int list(Pieces pieces, int height, int remembered) {
    int count = pieces.listMoves(moves[height]);
    for (int place = 0; place < count; place++) {
      long ply = moves[height][place];
      ranks[height][place] =
          place == remembered
              ? Integer.MAX_VALUE
              : Ply.captures(ply) * MOST_HISTORY + histories[height & 1][Ply.ends(ply)];
    }
    return count;
  }

  /** Returns the place of the likeliest move that has not been handed out. */
  int next(int height, int count) {
    int[] rank = ranks[height];
    int best = 0;
    for (int place = 1; place < count; place++) {
      if (rank[place] > rank[best]) {
        best = place;
      }
    }
    rank[best] = TAKEN;
    return best;
  }

  long ply(int height, int place) {
    return moves[height][place];
  }

  /** Credits the move that refuted a position, at the cost of those tried before it. */
  void credit(int height, int count, int refutation, int depth) {
    int[] history = histories[height & 1];
    int amount = depth * depth;
    for (int place = 0; place < count; place++) {
      if (ranks[height][place] == TAKEN) {
        int ends = Ply.ends(moves[height][place]);
        history[ends] +=
            (place == refutation ? amount : -amount) - history[ends] * amount / MOST_HISTORY;
      }
    }
  }
}
