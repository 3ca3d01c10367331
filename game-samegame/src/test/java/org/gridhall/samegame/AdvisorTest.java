package org.gridhall.samegame;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisorTest {
  private static final SameGame GAME = new SameGame();
  private static final SameGameRules RULES = new SameGameRules();

  @Test
  void aHintNamesItsGroupItsPlanAndTheScore() {
    Hint hint = hint("aabaa/aabaa");
    assertThat(hint.move()).contains(Move.of(Cell.parse("c1")));
    assertThat(hint.cells()).containsExactlyInAnyOrder(Cell.parse("c1"), Cell.parse("c2"));
    assertThat(hint.isCertain()).isTrue();
    assertThat(hint.text())
        .isEqualTo(
            "Take these 2 yellow triangles, and save up the red circles: a group of 8 can go after this"
                + " move. Best play clears the board and ends on 1,046 points.");
  }

  @Test
  void aBoardThatCannotBeClearedIsStillPlayedForPoints() {
    Hint hint = hint("aab/aac/ccc");
    assertThat(hint.move()).isPresent();
    assertThat(hint.text()).contains("leaves 1 tile ", "it has only one yellow triangle");
  }

  @Test
  void aFinishedGameIsItsOwnSolution() {
    Position over = Scenario.given(GAME, "aa").play("a1").state();
    Solution solution = GAME.advisor().solve(over, ample()).orElseThrow();
    assertThat(solution.line()).isEmpty();
    assertThat(solution.score()).hasValue(1002);
    assertThat(GAME.advisor().hint(over, ample())).isEmpty();
  }

  @Test
  void certainHintsAgreeWithBruteForce() {
    checkAgainstBruteForce(40, 5);
  }

  @ParameterizedTest
  @CsvSource({"aabaa/aabaa", "abbc/aacc/bbab/ccab", "aab/aac/ccc"})
  void anAnalysisGivesEachMoveTheScoreThatBruteForceFinds(String board) {
    Position position = Scenario.given(GAME, board).state();
    List<List<MoveValue>> reports = new ArrayList<>();

    GAME.advisor().analyse(position, ample(), reports::add);

    List<MoveValue> values = reports.get(reports.size() - 1);
    assertThat(values).map(MoveValue::move).hasSameElementsAs(RULES.moves(position));
    assertThat(values).map(value -> -value.value()).isSorted();
    for (MoveValue value : values) {
      assertThat(value.isExact()).isTrue();
      assertThat(value.value())
          .isEqualTo(new BruteForce().bestScore(RULES.play(position, value.move())));
    }
  }

  @Tag("long")
  @Test
  void aThousandCertainHintsAgreeWithBruteForce() {
    checkAgainstBruteForce(1000, 6);
  }

  /** Too tall, too full or too much of one kind for the bit board, and what it just takes. */
  @ParameterizedTest
  @CsvSource({
    "8,6,3,classic",
    "15,10,4,research",
    "15,15,5,classic",
    "2,100,3,research",
    "100,2,4,classic",
    "3,62,4,research",
    "25,25,2,classic",
    "40,30,26,research"
  })
  void aSolutionIsAWholeGameThatEndsOnItsScore(int width, int height, int kinds, String scoring) {
    String options = "width=%s height=%s kinds=%s scoring=%s deal=random";
    assertSolved(Scenario.dealt(GAME, options.formatted(width, height, kinds, scoring), 1).state());
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource({"2", "5", "26"})
  void aSolutionOfTheLargestBoardIsAWholeGameThatEndsOnItsScore(int kinds) {
    assertSolved(
        Scenario.dealt(GAME, "width=100 height=100 deal=random kinds=" + kinds, 1).state());
  }

  @Test
  void aSearchThatIsCutShortProvesNothing() {
    Position position = Scenario.dealt(GAME, "deal=random", 1).state();
    assertThat(GAME.advisor().hint(position, steps(20)).orElseThrow().isCertain()).isFalse();
  }

  @Test
  void thePromisedScoreNeverDropsWhileHintsAreFollowed() {
    Position position = Scenario.dealt(GAME, "deal=random", 2).state();
    Advisor<Position> advisor = GAME.advisor();
    int promised = 0;
    // Only the first hint has time to search.
    for (Budget budget = steps(100); !RULES.status(position).isOver(); budget = steps(0)) {
      Hint hint = advisor.hint(position, budget).orElseThrow();
      int now = Integer.parseInt(hint.text().replaceAll(".*ends on | point.*|,", ""));
      assertThat(now).isGreaterThanOrEqualTo(promised);
      promised = now;
      position = RULES.play(position, hint.move().orElseThrow());
    }
    assertThat(RULES.status(position).scores()).containsExactly(promised);
  }

  @Tag("long")
  @Test
  void eachLevelOutscoresTheOneBelow() {
    assertThat(autoplay(Level.MEDIUM))
        .isStrictlyBetween(autoplay(Level.EASY), autoplay(Level.HARD))
        .isEqualTo(autoplay(Level.MEDIUM));
  }

  private static int autoplay(Level level) {
    int total = 0;
    for (int seed = 0; seed < 5; seed++) {
      Position position = Scenario.dealt(GAME, "deal=random", seed).state();
      Advisor<Position> advisor = GAME.advisor();
      while (!RULES.status(position).isOver()) {
        Move move = advisor.choose(position, ample().withLevel(level)).orElseThrow();
        position = RULES.play(position, move);
      }
      total += RULES.status(position).scores().get(0);
    }
    return total;
  }

  private static void checkAgainstBruteForce(int positions, int longestSide) {
    Dice dice = Dice.seeded(positions);
    for (int seed = 0; seed < positions; seed++) {
      String options =
          "width=%s height=%s kinds=%s scoring=%s deal=random"
              .formatted(
                  3 + dice.nextInt(longestSide - 2),
                  3 + dice.nextInt(longestSide - 3),
                  2 + dice.nextInt(3),
                  seed % 2 == 0 ? "classic" : "research");
      Position position = Scenario.dealt(GAME, options, seed).state();
      Position later = RULES.play(position, dice.pick(RULES.moves(position)));
      assertExact(RULES.status(later).isOver() || seed % 3 == 0 ? position : later);
    }
  }

  private static void assertExact(Position position) {
    BruteForce truth = new BruteForce();
    Hint hint = GAME.advisor().hint(position, ample()).orElseThrow();
    Solution solution = GAME.advisor().solve(position, ample().withThreads(2)).orElseThrow();
    Position hinted = RULES.play(position, hint.move().orElseThrow());
    assertThat(hint.isCertain() && solution.isProven()).isTrue();
    assertThat(truth.bestScore(hinted))
        .as("%s", position)
        .isEqualTo(truth.bestScore(position))
        .isEqualTo(solution.score().orElseThrow());
    assertThat(hint.text().contains("cannot be cleared")).isEqualTo(!truth.canClear(position));
    assertThat(solution.outcome())
        .contains(truth.canClear(position) ? Solution.Outcome.WIN : Solution.Outcome.LOSS);
  }

  private static void assertSolved(Position start) {
    Solution solution = GAME.advisor().solve(start, steps(60).withThreads(2)).orElseThrow();
    Position position = start;
    for (Move move : solution.line()) {
      assertThat(RULES.movesFrom(position, move.cell())).contains(move);
      position = RULES.play(position, move);
    }
    Status end = RULES.status(position);
    assertThat(end.isOver()).isTrue();
    assertThat(end.scores()).containsExactly(solution.score().orElseThrow());
  }

  private static Hint hint(String position) {
    return GAME.advisor().hint(Scenario.given(GAME, position).state(), ample()).orElseThrow();
  }

  static Budget ample() {
    return Budget.of(Duration.ofHours(1));
  }

  /** Returns a budget that is spent once it has been asked so often, whatever the time. */
  static Budget steps(int count) {
    AtomicInteger asked = new AtomicInteger();
    return ample().cancelledBy(() -> asked.incrementAndGet() > count);
  }
}
