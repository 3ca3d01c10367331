package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.takuzu.Puzzles.blank;
import static org.gridhall.takuzu.Puzzles.deal;
import static org.gridhall.takuzu.Puzzles.hint;
import static org.gridhall.takuzu.Puzzles.hintsToTheEnd;
import static org.gridhall.takuzu.Puzzles.read;
import static org.gridhall.takuzu.Puzzles.solved;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.takuzu.solver.Logic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HintTest {
  @Test
  void aPairIsClosed() {
    expect(
        read("..../.11./..../...."),
        "blue:a2",
        "b2 c2",
        "A third red beside b2 and c2 would make three in a row, so a2 is blue.");
  }

  @Test
  void aGapIsFilled() {
    expect(
        read("..../.0../..../.0.."),
        "red:b3",
        "b2 b4",
        "Another blue between b2 and b4 would make three in a row, so b3 is red.");
  }

  @Test
  void aColourIsUsedUp() {
    expect(
        read("....../....../1.0101/....../....../......"),
        "blue:b3",
        "a3 d3 f3",
        "Row 3 already has its three red cells, so the rest are blue.");
  }

  @Test
  void aTwinIsAvoided() {
    expect(
        read("100110/....../....../1001../....../......"),
        "red:f4",
        "a4 b4 c4 d4 a1 b1 c1 d1 e1 f1",
        "Row 4 needs one more blue cell. If that were f4, the line would end as a twin of row 1,"
            + " so f4 is red.");
  }

  @Test
  void aLineHasNoRoomOtherwise() {
    expect(
        read("110.../....../....../....../....../......"),
        "blue:f1",
        "a1 b1 c1",
        "Row 1 needs one more red cell. If that were f1, the rest would be blue and make three in a"
            + " row, so f1 is blue.");
  }

  @Test
  void aSuppositionIsFollowedToTheLineThatItBreaks() {
    assertThat(hintsToTheEnd(read("0..1.0/.1...0/....../...1../..0.../......")))
        .extracting(Hint::text)
        .contains(
            "Suppose a2 is blue. Then column a makes a3 red, row 3 makes d3 blue and e3 blue, row 6"
                + " makes a6 blue, and now column a cannot be balanced without three in a row."
                + " So a2 is red.");
  }

  @ParameterizedTest
  @EnumSource(Logic.class)
  void afterAnyWrongCellTheHintCorrectsIt(Logic logic) {
    for (int size = 4; size <= 8; size += 2) {
      Puzzle puzzle = deal(size, logic, size);
      Puzzle solution = solved(puzzle);
      for (Cell cell : puzzle.emptyCells()) {
        Hint hint = hint(puzzle.with(cell, opposite(solution.at(cell))));
        assertThat(hint.move()).contains(Move.of(solution.at(cell).verb(), cell));
        assertThat(hint.text()).startsWith("The cell " + cell + " is wrong.");
      }
    }
  }

  @Test
  void wrongCellsComeFirstAndNoReasonRestsOnAnother() {
    for (int seed = 0; seed < 20; seed++) {
      Dice dice = Dice.seeded(seed);
      Puzzle puzzle = deal(8, Logic.MEDIUM, seed);
      Puzzle solution = solved(puzzle);
      List<Square> anything = List.of(Square.RED, Square.BLUE, Square.EMPTY);
      Puzzle board =
          new Puzzle(
              puzzle
                  .board()
                  .remade(
                      cell -> puzzle.at(cell).isGiven() ? puzzle.at(cell) : dice.pick(anything)),
              puzzle.twins());
      List<Cell> wrong = new ArrayList<>(board.cells(square -> square != Square.EMPTY));
      wrong.removeIf(cell -> board.at(cell) == solution.at(cell));
      for (Hint hint : hintsToTheEnd(board).subList(0, wrong.size())) {
        assertThat(wrong.remove(hint.move().orElseThrow().cell())).isTrue();
        assertThat(hint.cells()).noneMatch(wrong::contains);
      }
    }
  }

  @Test
  void aPuzzleWithoutASolutionGetsNoMove() {
    Hint hint = hint(read("11.1/..../..../...."));
    assertThat(hint.move()).isEmpty();
    assertThat(hint.text()).contains("no solution");
  }

  @Test
  void aChoiceAmongSolutionsIsNotCalledCertain() {
    List<Hint> hints = hintsToTheEnd(read(blank(8)));
    assertThat(hints.get(0).isCertain()).isFalse();
    assertThat(hints.get(0).text()).contains("several solutions");
  }

  @Test
  void amongSeveralSolutionsACellThatLeavesNoneIsCleared() {
    Hint hint = hint(read(blank(4), "red:a1", "red:b1", "red:d1", "blue:a4"));
    assertThat(hint.move()).contains(Move.parse("clear:d1"));
  }

  @Test
  void aHintSaysWhereToLookAndThenWhy() {
    assertThat(hint(read("..../.11./..../....")).steps())
        .map(step -> step.text() + " " + step.cells())
        .containsExactly(
            "Look at row 2. [a2, b2, c2, d2]",
            "b2 and c2 are a pair, and a third like them would make three in a row. [b2, c2]");
  }

  @ParameterizedTest
  @EnumSource(Logic.class)
  void theStepsLeadToTheCellAndNeverNameAColour(Logic logic) {
    for (int seed = 0; seed < 3; seed++) {
      Puzzle puzzle = deal(6, logic, seed);
      Puzzle solution = solved(puzzle);
      List<Hint> hints = new ArrayList<>(hintsToTheEnd(puzzle));
      for (Cell cell : puzzle.emptyCells()) {
        hints.add(hint(puzzle.with(cell, opposite(solution.at(cell)))));
      }
      for (Hint hint : hints) {
        assertThat(hint.steps())
            .hasSize(2)
            .noneMatch(step -> step.text().matches(".*\\b(red|blue)\\b.*"));
        assertThat(hint.steps().get(0).cells())
            .hasSize(6)
            .contains(hint.move().orElseThrow().cell());
      }
    }
  }

  private static Square opposite(Square square) {
    return square == Square.RED ? Square.BLUE : Square.RED;
  }

  private static void expect(Puzzle board, String move, String evidence, String reason) {
    Hint hint = hint(board);
    assertThat(hint.text()).isEqualTo(reason);
    assertThat(hint.move()).contains(Move.parse(move));
    assertThat(hint.cells().stream().map(Cell::toString).collect(Collectors.joining(" ")))
        .isEqualTo(evidence);
    assertThat(hint.isCertain()).isTrue();
  }
}
