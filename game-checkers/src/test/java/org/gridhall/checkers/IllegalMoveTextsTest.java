package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Diagrams.GAME;
import static org.gridhall.checkers.Diagrams.given;

import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IllegalMoveTextsTest {
  @ParameterizedTest
  @ValueSource(strings = {"b1", "b1-a2", "d3-e4", "d3-b1"})
  void anotherPieceOrMoveShowsTheCaptureThatIsDue(String attempt) {
    Mistake objection = objection("B:W14:B1,10", attempt).orElseThrow();
    assertThat(objection.text()).isEqualTo("A capture is due, and must be taken: 10x17.");
    assertThat(objection.cells()).map(Cell::toString).containsExactlyInAnyOrder("d3", "c4", "b5");
  }

  @Test
  void changingFromOneMovablePieceToAnotherRaisesNoObjection() {
    assertThat(objection("B:W21-32:B1-12", "b3-d3")).isEmpty();
    assertThat(objection("B:W14,23:B9,10", "b3-d3")).isEmpty();
    assertThat(objection("B:W14,23:B9,10", "b3-d5-d3")).isEmpty();
    given("B:W14,23:B9,10").click("b3 d3 b5").expect("W:W23:B9,17");
  }

  @Test
  void aBlockedPieceSaysSoButAnEmptySquareSaysNothing() {
    assertThat(objection("B:W21-32:B1-12", "b1").map(Mistake::text))
        .contains("The man on 1 is blocked.");
    assertThat(objection("B:W21-32:B1-12", "a4")).isEmpty();
    assertThat(objection("B:W21-32:B1-12", "b3-b4").map(Mistake::text))
        .contains("Pieces stay on the dark squares.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          B:W14,23:B9    | 9x18     | A jump must be finished: 9x18x27.
          B:W26,27:B22   | 22x31x24 | ends where it is crowned: 22x31.
          B:W14,32:B9    | 9x18x27  | The jump ends on 18: 9x18.
          B:W32:B14      | 14-9     | The man on 14 moves only forward
          B:W32:BK14     | 14x5     | The king on 14 moves one square diagonally
          B:W32:B14      | 32-28    | Black has no piece on 32.
          B:W14,18:B9    | 9-14     | Square 14 is taken.
          B:W32:B1-12    | 1-5      | Square 5 is taken
          """)
  void refusalsSpeakInSquareNumbers(String position, String move, String reason) {
    assertThat(given(position).refusal(move)).contains(reason);
  }

  private static Optional<Mistake> objection(String position, String attempt) {
    return GAME.rules().objection(given(position).state(), Move.parse(attempt));
  }
}
