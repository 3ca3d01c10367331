package org.gridhall.checkers;

import org.gridhall.testkit.Scenario;

/** Starts scenarios from pictures of the board, with Black at the top, or from FEN. */
final class Diagrams {
  static final Checkers GAME = new Checkers();

  private Diagrams() {}

  static Scenario<Position> blackToMove(String diagram) {
    return given(new CheckersNotation().fromDiagram(diagram.strip().replace('\n', '/'), 0));
  }

  static Scenario<Position> given(String fen) {
    return Scenario.given(GAME, fen);
  }

  static Scenario<Position> opening() {
    return Scenario.dealt(GAME, "", 0);
  }
}
