package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OthelloRulesTest {
  private final Othello game = new Othello();
  private final Scenario<Position> opening = dealt(game, "", 0);

  @Test
  void blackOpensWithOneOfFourMoves() {
    opening.expect("--------/--------/--------/---OX---/---XO---/--------/--------/-------- X");
    assertThat(opening.moves()).containsExactly("d3", "c4", "f5", "e6");
    assertThat(opening.status()).isEqualTo(Status.turn(0).withScores(2, 2).withMatchPoints(1));
  }

  @ParameterizedTest
  @CsvSource({
    "width=4 height=4, ----/-OX-/-XO-/---- X",
    "width=5 height=7, -----/-----/-OX--/-XO--/-----/-----/----- X",
    "width=10 height=6, ----------/----------/----OX----/----XO----/----------/---------- X"
  })
  void theFirstDiscsSitInTheCentreOrHalfACellToTheTopLeft(String options, String position) {
    dealt(game, options, 0).expect(position);
  }

  @Test
  void aMoveFlipsInAllEightDirections() {
    given(
            game,
            """
        X-X-X
        -OOO-
        XO-OX
        -OOO-
        X-X-X X
        """)
        .play("c3")
        .expect(
            """
        X-X-X
        -XXX-
        XXXXX
        -XXX-
        X-X-X O
        """);
  }

  @Test
  void aLineEndsAtTheFirstOwnDiscAndNeverCrossesAGapOrAnEdge() {
    given(
            game,
            """
        -OXOX
        OO---
        -XO--
        X--O- X
        """)
        .play("a1")
        .expect(
            """
        XXXOX
        OO---
        -XO--
        X--O- O
        """);
  }

  @Test
  void aSideWithNoMovePassesAndDoesNothingElse() {
    Scenario<Position> blocked = opening.play("d3 c3 b3 b2 f5 a3 a1 c1");
    assertThat(blocked.moves()).containsExactly("pass");
    assertThat(blocked.play("pass").moves()).containsExactly("e3", "f6");
    assertThat(blocked.play("e3").state()).isEqualTo(blocked.play("pass e3").state());
  }

  @Test
  void aWipeOutEndsTheGameWithThePlainCounts() {
    Scenario<Position> end = opening.play("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assertThat(end.moves()).isEmpty();
    assertThat(end.status())
        .hasToString("won by seat 0 [13, 0]: White has no disc left: 13 to 0.")
        .returns(13, Status::matchPoints);
  }

  @Test
  void theGameEndsWhenBothAreStuckThoughCellsAreEmpty() {
    Scenario<Position> end =
        given(
                game,
                """
        OX--
        ----
        ----
        ---X O
        """)
            .play("c1");
    assertThat(end.moves()).isEmpty();
    assertThat(end.status())
        .hasToString("won by seat 1 [1, 3]: Neither side can move: 3 to 1.")
        .returns(2, Status::matchPoints);
  }

  @Test
  void equalCountsDraw() {
    Status end = given(game, "XXXX/XXXX/OOOO/OOOO X").status();
    assertThat(end.isOver()).isTrue();
    assertThat(end.winner()).isEmpty();
    assertThat(end.reason()).isEqualTo("The board is full: 8 all.");
  }

  @Test
  void duringPlayTheMarginIsTheDifferenceInDiscs() {
    assertThat(opening.play("d3").status().matchPoints()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      d4   | There is already a disc on d4.
      a1   | A disc on a1 would flip nothing: it is not next to a white disc.
      c3   | A disc on c3 would flip nothing: no black disc closes a line of white discs from there.
      pass | Black has a move, and so may not pass.
      """)
  void aRefusalSaysWhy(String move, String reason) {
    assertThat(opening.refusal(move)).contains(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ----/-OX-/-XO-/----     | side to move
      ----/-OX-/-XO-/---- -   | side to move
      ----/-OX-/-XO-/---- X O | side to move
      ----/-OX-/-XO- X        | 4 by 3
      ----/-OX-/-XO-/---? X   | at d4
      """)
  void aBadPositionIsRefusedWithItsFault(String position, String fault) {
    assertThatThrownBy(() -> given(game, position))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(fault);
  }

  @ParameterizedTest
  @CsvSource({"4, 4, 40", "5, 7, 10", "10, 6, 10", "26, 26, 1"})
  void randomGamesAgreeWithThePlainestReadingOfTheRules(int width, int height, int games) {
    Rules<Position> rules = game.rules();
    Dice dice = Dice.seeded(width);
    for (int round = 0; round < games; round++) {
      Position position = dealt(game, "width=" + width + " height=" + height, 0).state();
      while (!rules.status(position).isOver()) {
        List<Move> placements = placements(position);
        List<Move> moves = rules.moves(position);
        assertThat(moves).isEqualTo(placements.isEmpty() ? List.of(Move.PASS) : placements);
        Move move = dice.pick(moves);
        Board<Disc> expected = position.board();
        for (Cell cell : move.cells()) {
          expected =
              expected
                  .with(enclosed(position, cell), position.mover())
                  .with(cell, position.mover());
        }
        position = rules.play(position, move);
        assertThat(position.board()).isEqualTo(expected);
      }
      assertThat(placements(position)).isEmpty();
      assertThat(placements(position.passed())).isEmpty();
    }
  }

  private static List<Move> placements(Position position) {
    return position.board().cells(Disc.NONE::equals).stream()
        .filter(cell -> !enclosed(position, cell).isEmpty())
        .map(cell -> Move.of(cell))
        .toList();
  }

  private static List<Cell> enclosed(Position position, Cell from) {
    List<Cell> enclosed = new ArrayList<>();
    for (Direction direction : Direction.ALL) {
      List<Cell> line = position.board().ray(from, direction, position.mover().flipped());
      if (!line.isEmpty()
          && position.board().holds(line.get(line.size() - 1).step(direction), position.mover())) {
        enclosed.addAll(line);
      }
    }
    return enclosed;
  }
}
