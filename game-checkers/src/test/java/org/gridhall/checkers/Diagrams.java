package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.testkit.Scenario;

/** Starts scenarios from pictures of the board, with Black at the top, or from FEN. */
final class Diagrams {
  static final Checkers GAME = new Checkers();

  private Diagrams() {}

  static Scenario<Position> blackToMove(String diagram) {
    Board<Piece> board = Board.parse(diagram.strip().replace('\n', '/'), List.of(Piece.values()));
    assertThat(board.cells(piece -> piece != Piece.NONE)).allMatch(Squares::isDark);
    return given(Fen.write(new Position(board, Side.BLACK)));
  }

  static Scenario<Position> given(String fen) {
    return Scenario.given(GAME, fen);
  }

  static Scenario<Position> opening() {
    return Scenario.dealt(GAME, "", 0);
  }
}
