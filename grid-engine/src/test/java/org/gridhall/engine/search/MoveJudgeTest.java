package org.gridhall.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.core.Judgement.Verdict.BEST;
import static org.gridhall.core.Judgement.Verdict.BLUNDER;
import static org.gridhall.core.Judgement.Verdict.GOOD;
import static org.gridhall.core.Judgement.Verdict.MISTAKE;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Judgement;
import org.gridhall.core.Level;
import org.gridhall.core.Mistake;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.gridhall.engine.search.TestGames.Digits;
import org.gridhall.engine.search.TestGames.Skirmish;
import org.gridhall.engine.search.TestGames.TicTacToe;
import org.gridhall.engine.search.TestGames.Wager;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.Test;

class MoveJudgeTest {
  private static List<Optional<Judgement>> review(TextGame game, Level level, int... moves) {
    Table<String> table = new Table<>(Start.deal(game, Map.of(), 1));
    IntStream.of(moves).mapToObj(TextGame::move).forEach(table::play);
    try (Coach<String> coach = new Coach<>(game)) {
      return IntStream.range(0, moves.length)
          .mapToObj(
              index ->
                  coach.judge(
                      table.playedLine().at(index),
                      Budget.of(Duration.ofMinutes(1)).withLevel(level)))
          .toList();
    }
  }

  private static List<Judgement> judged(TextGame game, Level level, int... moves) {
    return review(game, level, moves).stream().map(Optional::orElseThrow).toList();
  }

  @Test
  void theMoveThatLosesADrawnGameIsTheOnlyBlunder() {
    List<Judgement> all = judged(new TicTacToe(), Level.BEST, 4, 1, 0, 8, 6, 3, 2);
    assertThat(all)
        .extracting(Judgement::verdict)
        .containsExactly(BEST, BLUNDER, BEST, GOOD, BEST, GOOD, BEST);
    assertThat(TextGame.index(all.get(1).better().orElseThrow())).isIn(0, 2, 6, 8);
    assertThat(all)
        .extracting(judged -> judged.standing().orElseThrow())
        .containsExactly(0.5, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0);
  }

  @Test
  void withoutAProofPassingUpACaptureShowsInTheStanding() {
    List<Judgement> all = judged(new Skirmish(), Level.HARD, 1, 0, 1, 0, 1, 0);
    assertThat(all.get(4).verdict()).isEqualTo(BEST);
    assertThat(all.get(4).standing().orElseThrow()).isGreaterThan(0.6);
    assertThat(all.get(5).standing().orElseThrow()).isLessThan(0.4);
  }

  @Test
  void aShortSearchCallsNoGameLostThatIsNot() {
    TicTacToe game = new TicTacToe();
    int claims = 0;
    for (int seed = 0; seed < 40; seed++) {
      int[] moves =
          Dice.seeded(seed).shuffled(IntStream.range(0, 9).boxed().toList()).stream()
              .limit(5)
              .mapToInt(cell -> cell)
              .toArray();
      List<Optional<Judgement>> all = review(game, Level.MEDIUM, moves);
      String state = TicTacToe.EMPTY;
      for (int index = 0; index < moves.length; index++) {
        if (all.get(index).filter(judged -> judged.text().contains("already lost")).isPresent()) {
          claims++;
          assertThat(
                  new Coach<>(game)
                      .solve(state, Budget.of(Duration.ofMinutes(1)))
                      .orElseThrow()
                      .outcome())
              .as(state)
              .contains(Solution.Outcome.LOSS);
        }
        state = game.play(state, TextGame.move(moves[index]));
      }
    }
    assertThat(claims).isPositive();
  }

  @Test
  void aSoloMoveIsJudgedByTheScoreThatItGivesUp() {
    List<Judgement> all = judged(new Digits(4), Level.BEST, 0, 3, 2, 3);
    assertThat(all).extracting(Judgement::verdict).containsExactly(BEST, MISTAKE, BEST, BEST);
    assertThat(all.get(1).text()).isEqualTo("The best possible score falls from 4 to 3.");
    assertThat(all.get(1).better()).contains(TextGame.move(1));
    assertThat(all.get(3).standing()).hasValue(0.75);
  }

  @Test
  void aMoveThatBreaksARuleIsAMistakeOnce() {
    TextGame noThrees =
        new Digits(3) {
          @Override
          public List<Mistake> mistakes(String state) {
            return state.contains("3")
                ? List.of(Mistake.of("No threes.", List.of(new Cell(3, 0))))
                : List.of();
          }
        };
    List<Optional<Judgement>> all = review(noThrees, Level.BEST, 3, 1, 2);
    assertThat(all.get(0).orElseThrow().text()).isEqualTo("No threes.");
    assertThat(all.subList(1, 3)).allMatch(Optional::isEmpty);
  }

  @Test
  void aMoveInAGameWithSecretsIsNotJudged() {
    assertThat(review(new Wager(), Level.BEST, 1)).containsExactly(Optional.empty());
  }

  @Test
  void aBetterMoveThatIsIllegalIsTheAdvisorsFault() {
    TextGame misled =
        TicTacToe.advisedBy(
            new Advisor<>() {
              @Override
              public Optional<Judgement> judge(PlayedMove<String> played, Budget budget) {
                return Optional.of(Judgement.of(MISTAKE, "No.").withBetter(TextGame.move(50)));
              }
            });
    assertThatThrownBy(() -> review(misled, Level.BEST, 4)).hasMessageContaining("illegal move");
  }
}
