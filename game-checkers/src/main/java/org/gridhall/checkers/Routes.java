package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/** What the squares of a legal move tell by themselves. */
final class Routes {
  private Routes() {}

  static boolean isJump(Move move) {
    return Math.abs(move.cells().get(1).row() - move.cell().row()) == 2;
  }

  /** Returns the squares that a move jumps over, in order. */
  static List<Cell> captured(Move move) {
    if (!isJump(move)) {
      return List.of();
    }
    List<Cell> route = move.cells();
    List<Cell> captured = new ArrayList<>();
    for (int hop = 1; hop < route.size(); hop++) {
      Cell from = route.get(hop - 1);
      Cell to = route.get(hop);
      captured.add(new Cell((from.column() + to.column()) / 2, (from.row() + to.row()) / 2));
    }
    return captured;
  }

  /** Returns a move in standard notation: {@code 11-15} or {@code 9x18x27}. */
  static String text(Move move) {
    StringBuilder text = new StringBuilder();
    char separator = isJump(move) ? 'x' : '-';
    for (Cell square : move.cells()) {
      (text.isEmpty() ? text : text.append(separator)).append(Squares.number(square));
    }
    return text.toString();
  }

  static boolean haveSameEnds(Move one, Move other) {
    return one.cell().equals(other.cell()) && one.lastCell().equals(other.lastCell());
  }

  /** Returns moves as a choice, for a sentence. */
  static Phrase anyOf(List<Move> moves) {
    return Phrase.alternatives(moves.stream().map(Routes::text).toList());
  }
}
