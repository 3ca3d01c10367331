package org.gridhall.othello.search;

import java.util.OptionalInt;

/**
 * The best move that a search found.
 *
 * @param square counted row by row from 0
 * @param depth how many plies the search saw
 * @param margin the mover's final margin, if it was solved
 */
public record Verdict(int square, int depth, OptionalInt margin) {
  static Verdict guessed(int square, int depth) {
    return new Verdict(square, depth, OptionalInt.empty());
  }
}
