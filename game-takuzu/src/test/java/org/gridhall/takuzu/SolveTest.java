package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.takuzu.Puzzles.RULES;
import static org.gridhall.takuzu.Puzzles.blank;
import static org.gridhall.takuzu.Puzzles.read;
import static org.gridhall.takuzu.Puzzles.solve;
import static org.gridhall.takuzu.Puzzles.solved;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Dice;
import org.gridhall.core.Solution;
import org.gridhall.takuzu.solver.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveTest {
  @Test
  void countsAgreeWithBruteForceOnRandomPositions() {

    BruteForce bruteForce = new BruteForce(6);
    Dice dice = Dice.seeded(1);
    Set<Integer> seen = new HashSet<>();
    for (int round = 0; round < 80; round++) {
      Puzzle board =
          new Puzzle(
              Board.of(
                  6,
                  6,
                  cell ->
                      dice.nextInt(4) > 0
                          ? Square.EMPTY
                          : dice.pick(List.of(Square.GIVEN_RED, Square.GIVEN_BLUE))),
              Twins.FORBIDDEN);
      int count = Math.min(2, bruteForce.solutions(board.board().text()).size());
      seen.add(count);
      Solution solution = solve(board);
      assertThat(solution.count()).as(board.board().text()).hasValue(count);
      assertThat(solution.isProven()).isTrue();
      assertThat(solution.outcome())
          .contains(count > 0 ? Solution.Outcome.WIN : Solution.Outcome.LOSS);
    }
    assertThat(seen).containsExactlyInAnyOrder(0, 1, 2);
  }

  @Test
  void theLargestEmptyGridIsSolved() {
    Puzzle board = read(blank(30));
    assertThat(solve(board).count()).hasValue(2);
    assertThat(RULES.status(solved(board)).winner()).hasValue(0);
  }

  @Test
  void theLineCorrectsWrongCells() {
    assertThat(solved(read(".1.0/..0./.0../11.0", "red:a1")).board().text())
        .isEqualTo("0110/1001/0011/1100");
  }

  @Test
  void theReferencePuzzlesHaveTheirPublishedCounts() throws IOException {
    List<String[]> rows = Puzzles.referenceTable("index.tsv");
    assertThat(rows).hasSizeGreaterThan(100);
    for (String[] fields : rows) {
      String position = fields[7];
      if (position.indexOf('/') % 2 != 0) {
        assertThatThrownBy(() -> read(position))
            .isInstanceOf(BadInputException.class)
            .hasMessageContaining("odd");
        continue;
      }
      int count = fields[4].charAt(0) - '0';
      assertThat(solve(read(position)).count()).as(fields[0]).hasValue(count);
      assertThat(SolutionCount.of(read(position)))
          .as(fields[0])
          .isEqualTo(SolutionCount.values()[count]);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ".110/1001/0011/1100 | pairs",
        "1010/0101/10../01.. | pairs, counting and avoiding twins",
        ".1.1/.0../1010/..0. | pairs, gaps, counting and avoiding twins"
      })
  void theStartSaysWhichTechniquesItNeeds(String position, String techniques) {
    assertThat(solve(read(position)).note())
        .hasToString("Techniques that this puzzle needed: " + techniques + ".");
  }

  @Test
  void aPuzzleWithSeveralSolutionsHasNoNote() {
    assertThat(solve(read(blank(4))).note()).hasToString("");
  }
}
