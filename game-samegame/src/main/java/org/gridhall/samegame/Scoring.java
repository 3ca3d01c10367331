package org.gridhall.samegame;

import java.util.Arrays;
import org.gridhall.core.Board;

/** What groups are worth, and what the end of the game adds or takes off. */
enum Scoring {
  CLASSIC,
  RESEARCH;

  static final int CLEARING_BONUS = 1000;

  int worth(int tiles) {
    return (this == CLASSIC ? tiles : 0) + squareBeyondTwo(tiles);
  }

  /** Returns what is taken off for the tiles that are left at the end. */
  int penalty(Board<Gem> board) {
    if (this == CLASSIC) {
      return 0;
    }
    int[] left = new int[Gem.KINDS.size()];
    board.cells(Gem::isTile).forEach(cell -> left[board.at(cell).ordinal()]++);
    return Arrays.stream(left).map(Scoring::squareBeyondTwo).sum();
  }

  private static int squareBeyondTwo(int tiles) {
    return tiles > 2 ? (tiles - 2) * (tiles - 2) : 0;
  }
}
