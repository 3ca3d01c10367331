package org.gridhall.checkers.opponent;

/**
 * The positions of a game's history, and on to the one being searched, which tell when it is drawn.
 */
final class SearchPath {
  /** No search goes further from its root. */
  static final int LONGEST = 120;

  private final int root;
  private final long[] keys;
  private final int[] quietPlies;

  SearchPath(PositionHistory game) {
    root = game.positions().size() - 1;
    keys = new long[root + LONGEST + 1];
    quietPlies = new int[keys.length];
    for (int at = 0; at <= root; at++) {
      keys[at] = game.positions().get(at).key();
      quietPlies[at] = at;
    }
  }

  /** Makes a move in the position at a height above the root, and returns the next position. */
  Pieces play(Pieces pieces, long ply, int height) {
    Pieces next = pieces.after(ply);
    int at = root + height;
    keys[at + 1] = next.key();
    quietPlies[at + 1] = pieces.isQuiet(ply) ? quietPlies[at] + 1 : 0;
    return next;
  }

  long key(int height) {
    return keys[root + height];
  }

  /** Returns how many plies may yet pass with no capture and no man moved. */
  int pliesLeft(int height) {
    return PositionHistory.DRAWING_PLIES - quietPlies[root + height];
  }

  /** One repetition counts as a draw already: who could gain nothing by it will not by another. */
  boolean isDrawn(int height) {
    int at = root + height;
    for (int back = 4; back <= quietPlies[at]; back += 2) {
      if (keys[at - back] == keys[at]) {
        return true;
      }
    }
    return pliesLeft(height) <= 0;
  }
}
