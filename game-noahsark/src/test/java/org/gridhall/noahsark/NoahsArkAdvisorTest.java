package org.gridhall.noahsark;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoahsArkAdvisorTest {
  private static final NoahsArk GAME = new NoahsArk();

  @Test
  void aHintAvoidsThePairThatLeadsToADeadEnd() {
    Scenario<Position> start = Scenario.given(GAME, "aab/aba");
    assertThat(start.play("a1-a2").status().isStuck()).isTrue();
    Move advised = hint(start).move().orElseThrow();
    assertThat(advised.cells()).containsExactlyInAnyOrder(Cell.parse("a1"), Cell.parse("b1"));
  }

  @Test
  void aHintSaysWhenTheBoardCanNoLongerBeCleared() {
    Hint hint = hint(Scenario.given(GAME, "ccddabab").play("a1-b1"));
    assertThat(hint.move()).isEmpty();
    assertThat(hint.isCertain()).isTrue();
    assertThat(hint.isDeadEnd()).isTrue();
    assertThat(hint.text()).contains("no longer", "marked animals");
    assertThat(hint.cells()).map(Cell::toString).containsExactly("e1", "f1", "g1", "h1");
  }

  @Test
  void aHintNamesTheKindThatHasAnOddOneOut() {
    Hint hint = hint(Scenario.given(GAME, "aab/bb."));
    assertThat(hint.isDeadEnd()).isTrue();
    assertThat(hint.text()).isEqualTo("This board cannot be cleared: one elephant has no partner.");
  }

  @Test
  void aLineOnceFoundKeepsLaterHintsCertainEvenWithNoTime() {
    Advisor<Position> advisor = GAME.advisor();
    Scenario<Position> game = Scenario.dealt(GAME, "width=2 height=12 kinds=4", 1);
    for (Budget budget = budget(); !game.status().isOver(); budget = Budget.of(Duration.ZERO)) {
      Hint hint = advisor.hint(game.state(), budget).orElseThrow();
      assertThat(hint.isCertain()).isTrue();
      game = game.play(hint.move().orElseThrow());
    }
  }

  @Test
  void aHintRestsOnItsPath() {
    assertThat(hint(Scenario.given(GAME, "a..a")).cells()).hasSize(4);
  }

  @Test
  void aHintSaysThatItsPathLeavesTheBoardAndMarksTheRest() {
    Hint hint = hint(Scenario.given(GAME, "abab", "path=twobends"));
    assertThat(hint.text()).startsWith("A path around the outside leads from the lion");
    assertThat(hint.cells()).map(Cell::toString).containsExactlyInAnyOrder("a1", "c1");
  }

  @Test
  void aLineUnderOneRuleIsNotTakenForTheOther() {
    Advisor<Position> advisor = GAME.advisor();
    assertThat(
            advisor
                .hint(Scenario.given(GAME, "abab", "path=twobends").state(), budget())
                .orElseThrow()
                .isDeadEnd())
        .isFalse();
    assertThat(
            advisor.hint(Scenario.given(GAME, "abab").state(), budget()).orElseThrow().isDeadEnd())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"path=any", "path=twobends"})
  void followingHintsClearsADeal(String path) {
    followHints("width=12 height=10 " + path, 1);
  }

  /** The untimed preset has the deals of the default one. */
  @Tag("long")
  @ParameterizedTest
  @ValueSource(strings = {"width=6 height=6", "width=10 height=8", "width=12 height=10"})
  void withTwoBendsHintsClearAThousandDealsOfAPreset(String size) {
    for (int seed = 0; seed < 1000; seed++) {
      followHints(size + " path=twobends", seed);
    }
  }

  private static void followHints(String options, int seed) {
    Advisor<Position> advisor = GAME.advisor();
    Scenario<Position> game = Scenario.dealt(GAME, options, seed);
    while (!game.status().isOver()) {
      Hint hint = advisor.hint(game.state(), budget()).orElseThrow();
      assertThat(hint.isCertain()).as("seed %s", seed).isTrue();
      game = game.play(hint.move().orElseThrow());
    }
    assertThat(game.state().board().cells(Animal::isPresent)).isEmpty();
  }

  @Test
  void aSolutionClearsTheBoardOrProvesThatNoneDoes() {
    Scenario<Position> game = Scenario.given(GAME, "aba/cbc");
    Solution solution = GAME.advisor().solve(game.state(), budget()).orElseThrow();
    for (Move move : solution.line()) {
      game = game.play(move);
    }
    game.expect(".../...");
    assertThat(solution.score()).hasValue(30);

    Position lost = Scenario.given(GAME, "abab/cccd").state();
    Solution none = GAME.advisor().solve(lost, budget()).orElseThrow();
    assertThat(none.outcome()).hasValue(Solution.Outcome.LOSS);
    assertThat(none.isProven()).isTrue();
  }

  @Test
  void aHintThatRanOutOfTimeIsNotCertain() {
    Position position = Scenario.given(GAME, "ccabab").state();
    Hint hint = GAME.advisor().hint(position, Budget.of(Duration.ZERO)).orElseThrow();
    assertThat(hint.move()).hasValue(Move.parse("a1-b1"));
    assertThat(hint.isCertain()).isFalse();
  }

  private static Hint hint(Scenario<Position> game) {
    return GAME.advisor().hint(game.state(), budget()).orElseThrow();
  }

  private static Budget budget() {
    return Budget.of(Duration.ofMinutes(10));
  }
}
