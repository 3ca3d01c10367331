package org.gridhall.takuzu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.takuzu.Puzzles.RULES;
import static org.gridhall.takuzu.Puzzles.deal;
import static org.gridhall.takuzu.Puzzles.hintsToTheEnd;
import static org.gridhall.takuzu.Puzzles.request;
import static org.gridhall.takuzu.Puzzles.solved;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Deal;
import org.gridhall.core.Hint;
import org.gridhall.takuzu.solver.Logic;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DealTest {
  @ParameterizedTest
  @EnumSource(Logic.class)
  void puzzlesAreUniqueAndAsHardAsAsked(Logic logic) {
    checkSizesUpToTen(logic, 3);
  }

  @Tag("long")
  @ParameterizedTest
  @EnumSource(Logic.class)
  void twoHundredPuzzlesOfEachSizeUpToTenAreUniqueAndAsHardAsAsked(Logic logic) {
    checkSizesUpToTen(logic, 200);
  }

  @ParameterizedTest
  @EnumSource(Logic.class)
  void reasoningFinishesTheLargestSize(Logic logic) {
    assertThat(hintsToTheEnd(deal(20, logic, 1)))
        .noneMatch(hint -> hint.text().contains("solution"));
  }

  @Test
  void sizeFourDealsMediumForHardAndSaysSo() {
    Deal small = request("size=4 logic=hard", 5);
    Deal larger = request("size=6 logic=hard", 5);
    assertThat(RULES.start(small)).isEqualTo(deal(4, Logic.MEDIUM, 5));
    RULES.start(larger);
    assertThat(small.note()).contains("medium");
    assertThat(larger.note()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"forbidden", "allowed"})
  void aDealOfAnyLevelNeverSaysThatItIsEasierThanAsked(String twins) {
    for (int seed = 0; seed < 12; seed++) {
      Deal deal = request("size=4 logic=any twins=" + twins, seed);
      RULES.start(deal);
      assertThat(deal.note()).isEmpty();
    }
  }

  @Test
  void aDealCanBeCancelled() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> deal(20, Logic.HARD, 1)).isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "7", "22", "abc"})
  void aSizeOutOfRangeIsRefused(String size) {
    assertThatThrownBy(() -> RULES.start(request("size=" + size, 0)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("an even number from 4 to 20");
  }

  private static void checkSizesUpToTen(Logic logic, int seeds) {
    for (int size = 4; size <= 10; size += 2) {
      BruteForce bruteForce = new BruteForce(size);
      boolean hard = logic == Logic.HARD && size > 4;
      List<String> dealt = new ArrayList<>();
      for (int seed = 0; seed < seeds; seed++) {
        Puzzle puzzle = deal(size, logic, seed);
        String text = puzzle.board().text();
        dealt.add(text);
        assertThat(bruteForce.solutions(text))
            .as(text)
            .containsExactly(solved(puzzle).board().text());
        assertThat(bruteForce.yieldsToEasy(text)).as(text).isEqualTo(logic == Logic.EASY);
        assertThat(bruteForce.yieldsToMedium(text)).as(text).isEqualTo(!hard);
        List<Hint> hints = hintsToTheEnd(puzzle);
        assertThat(hints)
            .as(text)
            .hasSize(puzzle.board().count(square -> square == Square.EMPTY))
            .allMatch(hint -> hint.isCertain() && !hint.cells().isEmpty());
        assertThat(Puzzles.solve(puzzle).note().toString().contains("supposing"))
            .as(text)
            .isEqualTo(hard);
      }
      if (size > 4) {
        assertThat(dealt).doesNotHaveDuplicates();
      }
    }
  }
}
