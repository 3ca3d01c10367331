package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.takuzu.Puzzles.GAME;
import static org.gridhall.takuzu.Puzzles.RULES;
import static org.gridhall.takuzu.Puzzles.blank;
import static org.gridhall.takuzu.Puzzles.read;
import static org.gridhall.takuzu.Puzzles.request;
import static org.gridhall.takuzu.Puzzles.solve;

import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakuzuRulesTest {
  @Test
  void aFullGridThatBreaksNoRuleWins() {
    Board<Square> board =
        read(
            """
            0110
            1001
            0011
            11.0
            """,
            "blue:c4");
    assertThat(RULES.status(board).winner()).hasValue(0);
    assertThat(RULES.moves(board)).isEmpty();
  }

  @Test
  void twinLinesDoNotWinAndShowUnasked() {
    Board<Square> board =
        read(
            """
            0101
            1010
            0101
            101.
            """,
            "blue:d4");
    assertThat(RULES.status(board).isOver()).isFalse();
    assertThat(RULES.mistakes(board))
        .hasSize(4)
        .allMatch(Mistake::isInsistent)
        .first()
        .hasToString(
            "Row 1 and row 3 are twins; no two rows may be the same. [a1, b1, c1, d1, a3, b3, c3, d3]");
  }

  @Test
  void aRowMayEqualAColumn() {
    assertThat(RULES.mistakes(read("1001/0.../0.../1..."))).isEmpty();
  }

  @Test
  void threeInARowIsMarkedButDoesNotInsist() {
    assertThat(RULES.mistakes(read("....../....../....../.0..../.0..../......", "blue:b6")))
        .singleElement()
        .hasToString("Column b has three blue cells in a row; two is the most. [b4, b5, b6]")
        .matches(mistake -> !mistake.isInsistent());
  }

  @Test
  void tooManyOfAColourIsMarked() {
    assertThat(RULES.mistakes(read("11../..../..../....", "red:d1")))
        .singleElement()
        .hasToString("Row 1 has too many red cells: 3 instead of 2. [a1, b1, d1]");
  }

  @Test
  void aWrongGridOfGivensIsStuck() {
    assertThat(RULES.status(read("0101/1010/0101/1010")).isStuck()).isTrue();
  }

  @Test
  void aFreeCellTakesEachMoveThatChangesIt() {
    assertThat(RULES.moves(read("1./.0", "red:b1")))
        .hasToString("[blue:b1, clear:b1, red:a2, blue:a2]");
  }

  @ParameterizedTest
  @CsvSource({
    "blue:a1, a1 is a given",
    "red:b1, b1 is red already",
    "clear:a2, a2 is empty already",
    "green:a2, such as red:c2",
    "pass, such as red:c2"
  })
  void anIllegalMoveIsExplained(String move, String reason) {
    assertThat(RULES.objection(read("1./.0", "red:b1"), Move.parse(move)).orElseThrow().text())
        .contains(reason);
  }

  @ParameterizedTest
  @CsvSource({"EMPTY, red, blue", "RED, blue, blue", "BLUE, clear, clear"})
  void aClickGoesRoundAndTheRightButtonGoesToBlue(Square square, String primary, String secondary) {
    Board<Square> board = Board.filled(4, 4, square);
    assertThat(GAME.controls().verb(board, new Cell(0, 0), Press.PRIMARY)).contains(primary);
    assertThat(GAME.controls().verb(board, new Cell(0, 0), Press.SECONDARY)).contains(secondary);
  }

  @Test
  void aPositionMustBeAnEvenSquareOfAtMostThirty() {
    assertThatThrownBy(() -> read("..../....")).hasMessageContaining("square");
    assertThatThrownBy(() -> read(blank(5))).hasMessageContaining("odd");
    assertThatThrownBy(() -> read(blank(32))).hasMessageContaining("at most 30");
    assertThatThrownBy(() -> new TakuzuNotation().read(blank(4), request("size=6", 0)))
        .hasMessageContaining("conflicts");
  }

  @Test
  void theShowcaseIsASoundPuzzle() {
    assertThat(solve(read(GAME.about().showcase().orElseThrow())).count()).hasValue(1);
  }
}
