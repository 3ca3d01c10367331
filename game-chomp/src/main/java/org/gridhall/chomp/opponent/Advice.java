package org.gridhall.chomp.opponent;

import org.gridhall.core.Cell;

/** A bite, what is proven about the position that it is taken from, and why to take it. */
record Advice(Cell bite, Verdict verdict, String reason) {
  /** How the game ends for the side to move, if both play perfectly. */
  enum Verdict {
    WON,
    LOST,
    UNKNOWN
  }
}
