package org.gridhall.checkers;

import java.util.Comparator;
import java.util.OptionalInt;

/** Searches through the rules alone, as a check on the advisor. */
final class PlainSearch {
  private static final CheckersRules RULES = new CheckersRules();

  private PlainSearch() {}

  /** Tells whether the side to move can force a win within so many of its moves. */
  static boolean wins(Position position, int moves) {
    return moves > 0
        && RULES.moves(position).stream()
            .map(move -> RULES.play(position, move))
            .sorted(Comparator.comparingInt(next -> next.moves().size()))
            .anyMatch(next -> loses(next, moves - 1));
  }

  /** Tells whether the other side can force a win within so many of its moves. */
  static boolean loses(Position position, int moves) {
    return RULES.moves(position).isEmpty()
        ? RULES.status(position).winner().equals(OptionalInt.of(position.mover().other().seat()))
        : RULES.moves(position).stream().allMatch(move -> wins(RULES.play(position, move), moves));
  }
}
