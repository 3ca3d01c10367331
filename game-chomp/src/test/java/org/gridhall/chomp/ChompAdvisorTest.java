package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.testkit.internal.ReferenceData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChompAdvisorTest {
  private final Chomp game = new Chomp();
  private final Rules<Bar> rules = game.rules();
  private final Advisor<Bar> advisor = game.advisor();
  private final PlainSearch search = new PlainSearch();
  private final Budget ample = Budget.of(Duration.ofMinutes(10));

  @ParameterizedTest
  @CsvSource({"7,4,WIN", "4,7,WIN", "1,1,LOSS", "1,100,WIN", "100,2,WIN", "2,100,WIN", "40,40,WIN"})
  void aProvenLineEndsAsItClaims(int width, int height, Solution.Outcome outcome) {
    Bar bar = bar(width, height);
    Solution solution = advisor.solve(bar, ample).orElseThrow();
    assertThat(solution.isProven()).isTrue();
    assertThat(solution.outcome()).contains(outcome);
    for (Move move : solution.line()) {
      assertThat(bar.has(move.cell())).isTrue();
      bar = rules.play(bar, move);
    }
    assertThat(rules.status(bar).winner()).hasValue(outcome == Solution.Outcome.WIN ? 0 : 1);
    assertThat(advisor.solve(bar, ample).orElseThrow().outcome()).contains(Solution.Outcome.WIN);
  }

  @ParameterizedTest
  @CsvSource({
    "100,100,b2,two arms of equal length",
    "100,2,cv2,two rows",
    "2,100,b100,two columns",
    "9,1,b1,nothing but the poison",
    "4,3,c2,you have an answer"
  })
  void aWinningHintSaysWhy(int width, int height, String bite, String reason) {
    Hint hint = advisor.hint(bar(width, height), ample).orElseThrow();
    assertThat(hint.move()).contains(Move.parse(bite));
    assertThat(hint.text()).contains(reason);
    assertThat(hint.isCertain()).isTrue();
  }

  @Test
  void aLostPositionIsDefendedWithTheWinHardToFind() {
    Bar lost = rules.play(bar(7, 4), advisor.choose(bar(7, 4), ample).orElseThrow());
    Hint hint = advisor.hint(lost, ample).orElseThrow();
    Bar left = rules.play(lost, hint.move().orElseThrow());
    List<Move> replies = rules.moves(left);
    assertThat(replies).filteredOn(reply -> search.isLost(rules.play(left, reply))).hasSize(1);
    assertThat(hint.text()).contains("Every bite loses", replies.size() + " replies, only 1 ");
    assertThat(hint.isCertain()).isTrue();
  }

  @Test
  void aHugeBarGetsAModestBiteAndNoProof() {
    Bar bar = bar(100, 99);
    Solution solution = advisor.solve(bar, ample).orElseThrow();
    assertThat(solution.isProven()).isFalse();
    assertThat(solution.outcome()).isEmpty();
    assertThat(bar.bite(solution.line().get(0).cell())).hasSizeBetween(1, 3300);
    assertThat(advisor.hint(bar, ample).orElseThrow().isCertain()).isFalse();
  }

  @Test
  void anAnalysisValuesEveryBiteAsTheRulesDo() {
    Bar bar = rules.play(bar(5, 3), Move.parse("e2"));

    List<MoveValue> values = analysis(bar);

    assertThat(values)
        .extracting(MoveValue::move)
        .containsExactlyInAnyOrderElementsOf(rules.moves(bar));
    assertThat(values).isSortedAccordingTo(Comparator.comparingDouble(value -> -value.value()));
    for (MoveValue value : values) {
      Bar left = rules.play(bar, value.move());
      boolean wins = search.isLost(left);
      assertThat(value.isExact()).isTrue();
      assertThat(value.outcome()).contains(wins ? Solution.Outcome.WIN : Solution.Outcome.LOSS);
      Bar reached = bar;
      for (Move move : value.line()) {
        assertThat(rules.moves(reached)).contains(move);
        reached = rules.play(reached, move);
      }
    }
  }

  @Test
  @Tag("long")
  void anAnalysisFindsThePublishedWinningFirstBites() throws IOException {
    List<String> lines = Files.readAllLines(ReferenceData.find("chomp/winning-first-bites.tsv"));
    assertThat(lines).hasSize(105);
    for (String line : lines.subList(1, lines.size())) {
      String[] fields = line.split("\t", -1);
      Bar bar = bar(Integer.parseInt(fields[1]), Integer.parseInt(fields[0]));
      assertThat(analysis(bar))
          .as(line)
          .hasSameSizeAs(rules.moves(bar))
          .allMatch(MoveValue::isExact)
          .filteredOn(value -> value.value() > 0)
          .extracting(value -> value.move().toString())
          .containsExactlyInAnyOrder(fields[2].split("[ ,]+"));
    }
  }

  private List<MoveValue> analysis(Bar bar) {
    List<List<MoveValue>> reports = new ArrayList<>();
    advisor.analyse(bar, ample, reports::add);
    return reports.get(reports.size() - 1);
  }

  @Test
  void aCancelledSolverClaimsNoProof() {
    Solution solution = advisor.solve(bar(14, 13), ample.cancelledBy(() -> true)).orElseThrow();
    assertThat(solution.isProven()).isFalse();
    assertThat(solution.line()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"EASY", "MEDIUM", "HARD"})
  void lowerLevelsVaryRepeatAndTakeThePoisonLast(Level level) {
    List<List<Move>> games = IntStream.range(0, 10).mapToObj(seed -> played(level, seed)).toList();
    assertThat(games.stream().distinct()).hasSizeGreaterThan(5);
    assertThat(played(level, 3)).isEqualTo(games.get(3));
  }

  @Test
  void hardDoesNotSolveTheUsualBar() {
    Bar bar = bar(7, 4);
    assertThat(IntStream.range(0, 20).mapToObj(seed -> choice(bar, Level.HARD, seed)))
        .filteredOn(move -> search.isLost(rules.play(bar, move)))
        .hasSizeLessThan(10);
  }

  private List<Move> played(Level level, int seed) {
    List<Move> moves = new ArrayList<>();
    Bar bar = bar(7, 4);
    while (!rules.status(bar).isOver()) {
      Move move = choice(bar, level, 100 * seed + moves.size());
      assertThat(move.cell().equals(Bar.CORNER)).isEqualTo(bar.isDownToThePoison());
      moves.add(move);
      bar = rules.play(bar, move);
    }
    return moves;
  }

  private Move choice(Bar bar, Level level, int seed) {
    return advisor.choose(bar, ample.withLevel(level).withSeed(seed)).orElseThrow();
  }

  private static Bar bar(int width, int height) {
    return Bar.poisoned(Board.filled(width, height, Piece.CHOCOLATE), 0);
  }
}
