package org.gridhall.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution.Outcome;
import org.gridhall.engine.catalog.PluginFault;
import org.gridhall.engine.search.TestGames.Digits;
import org.gridhall.engine.search.TestGames.Skirmish;
import org.gridhall.engine.search.TestGames.TicTacToe;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private static final Budget AMPLE = Budget.of(Duration.ofMinutes(10));

  @Test
  void everyMoveOfASmallGameIsProvenAlsoAfterOneIsKnownToWin() {
    List<MoveValue> values = analyse(new TicTacToe(), "XO.XO....", AMPLE);

    assertThat(values).hasSize(5).allMatch(MoveValue::isExact);
    assertThat(values.get(0).line()).hasSize(1);
    assertThat(values)
        .extracting(value -> value.outcome().orElseThrow())
        .containsExactly(Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.LOSS, Outcome.LOSS);
  }

  @Test
  void aSoloMoveIsWorthTheBestScoreAfterIt() {
    assertThat(analyse(new Digits(3), "", AMPLE))
        .allMatch(value -> value.isExact() && value.line().size() == 3)
        .extracting(MoveValue::value)
        .containsExactly(3.0, 2.0, 2.0, 2.0);
  }

  @Test
  void aGameWithoutEndGetsEstimatesUntilItIsStopped() {
    List<List<MoveValue>> reports = new ArrayList<>();
    try (Coach<String> coach = new Coach<>(new Skirmish())) {
      coach.analyse(
          "099",
          AMPLE.cancelledBy(() -> reports.stream().anyMatch(all -> all.size() == 3)),
          reports::add);
    }

    assertThat(reports.get(reports.size() - 1))
        .hasSize(3)
        .allMatch(
            value -> !value.isExact() && value.outcome().isEmpty() && value.standing().isPresent());
  }

  @Test
  void anAdvisorsIllegalMoveIsAFault() {
    Game<String> game =
        TicTacToe.advisedBy(
            new Advisor<>() {
              @Override
              public void analyse(String state, Budget budget, Consumer<List<MoveValue>> report) {
                report.accept(List.of(MoveValue.of(List.of(Move.PASS), 0)));
              }
            });

    assertThatThrownBy(() -> analyse(game, "XO.XO....", AMPLE)).isInstanceOf(PluginFault.class);
  }

  private static List<MoveValue> analyse(Game<String> game, String state, Budget budget) {
    List<List<MoveValue>> reports = new ArrayList<>();
    try (Coach<String> coach = new Coach<>(game)) {
      coach.analyse(state, budget, reports::add);
    }
    return reports.get(reports.size() - 1);
  }
}
