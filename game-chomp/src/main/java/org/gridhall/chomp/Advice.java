package org.gridhall.chomp;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/**
 * A bite, what is proven about the position that it is taken from, and why to take it.
 *
 * @param evidence the tiles that the reason speaks of
 */
record Advice(Cell bite, Result result, Phrase reason, List<Cell> evidence) {
  /** How the game ends for the side to move, if both play perfectly. */
  enum Result {
    WON,
    LOST,
    UNKNOWN
  }
}
