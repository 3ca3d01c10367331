package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Budgets.ample;
import static org.gridhall.checkers.Budgets.looks;

import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckersAdvisorTest {
  private static final String TWO_KINGS_AGAINST_ONE = "B:WK32:BK1,K2";

  private final CheckersRules rules = new CheckersRules();
  private final CheckersAdvisor advisor = new CheckersAdvisor();

  @Test
  void aSeedRepeatsBelowBestAndSeedsDiffer() {
    Position opening = CheckersRules.START;
    for (Level level : List.of(Level.EASY, Level.MEDIUM, Level.HARD)) {
      List<Move> choices = choices(opening, level);
      assertThat(choices(opening, level)).isEqualTo(choices);
      assertThat(choices.stream().distinct()).hasSizeGreaterThan(1);
    }
  }

  @Test
  void evenEasyDoesNotGiveAManAwayForNothing() {
    assertThat(choices(Fen.read("B:W19,29:B4,10"), Level.EASY))
        .map(Routes::text)
        .doesNotContain("10-15");
  }

  @Test
  void aWinIsProvenOnSeveralThreads() {
    Solution solution =
        advisor.solve(Fen.read("B:WK32,K28:BK1,K2,K19,K23"), ample().withThreads(2)).orElseThrow();
    assertThat(solution.isProven()).isTrue();
    assertThat(solution.outcome()).contains(Solution.Outcome.WIN);
  }

  @Test
  void aLossIsProven() {
    assertThat(advisor.solve(Fen.read("W:WK30:BK22"), ample()).orElseThrow().outcome())
        .contains(Solution.Outcome.LOSS);
  }

  @Test
  void aWinThatTheFortyMoveRuleCutsOffIsNotClaimed() {
    Position fresh = Fen.read("B:WK32:BK19,K23");
    Position late = Fen.read("W:WK32:BK1,K2");
    while (late.quietPlies() < 78) {
      late = late.afterQuietMove(late.board());
    }
    late = late.afterQuietMove(fresh.board());
    assertThat(advisor.solve(fresh, ample()).orElseThrow().isProven()).isTrue();
    assertThat(advisor.solve(late, ample()).orElseThrow().outcome())
        .contains(Solution.Outcome.DRAW);
  }

  @Test
  void theLoserTakesADrawByRepetitionAndTheLeaderAvoidsIt() {
    String shuffle = "1-6 32-28 6-1 28-32 1-6 32-28";
    Position leader = Diagrams.given(TWO_KINGS_AGAINST_ONE).play(shuffle).state();
    Position loser = Diagrams.given(TWO_KINGS_AGAINST_ONE).play(shuffle + " 6-1").state();
    assertThat(advisor.choose(loser, ample()).map(Routes::text)).contains("28-32");
    assertThat(advisor.choose(leader, ample()).map(Routes::text).orElseThrow()).isNotEqualTo("6-1");
  }

  @Test
  void aCancelledSearchStillGivesALegalMoveAndClaimsNothing() {
    Position opening = CheckersRules.START;
    Solution solution = advisor.solve(opening, looks(0).withThreads(2)).orElseThrow();
    assertThat(solution.line().get(0)).isIn(rules.moves(opening));
    assertThat(solution.isProven()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "B:W14:B1,10                    | true  | this is your only capture",
        "B:WK32:BK19,K23                | true  | moves, whatever White does",
        "W:WK30:BK22                    | true  | Every move loses if Black plays perfectly",
        "B:WK32:BK1                     | true  | keeps the draw",
        "B:W14,15,22,29,32:B1,2,3,4,10  | false | takes two men",
        "W:WK12,27,31:B5,18,19,25       | false | gives one man to take two men"
      })
  void hintsSayWhy(String fen, boolean certain, String reason) {
    Hint hint = advisor.hint(Fen.read(fen), looks(100)).orElseThrow();

    assertThat(hint.text()).contains(reason);
    assertThat(hint.isCertain()).isEqualTo(certain);
  }

  @Test
  void aDrawIsProvenWithAMoveThatKeepsIt() {
    Position position = Fen.read("B:WK9:BK1");

    Solution solution = advisor.solve(position, ample()).orElseThrow();

    assertThat(solution.isProven()).isTrue();
    assertThat(solution.outcome()).contains(Solution.Outcome.DRAW);
    assertThat(solution.line()).map(Routes::text).containsExactly("1-5");
  }

  @Test
  void onlyASideThatIsNotAheadTakesADraw() {
    Position blackAhead = Fen.read("W:W25-32:B1-12");
    assertThat(advisor.acceptsDraw(blackAhead, 0, looks(5))).contains(false);
    assertThat(advisor.acceptsDraw(blackAhead, 1, looks(5))).contains(true);
    assertThat(advisor.acceptsDraw(Fen.read("B:WK32:BK1"), 0, looks(50))).contains(true);
  }

  private List<Move> choices(Position position, Level level) {
    return IntStream.range(0, 12)
        .mapToObj(
            seed -> advisor.choose(position, ample().withLevel(level).withSeed(seed)).orElseThrow())
        .toList();
  }
}
