package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Budgets.ample;
import static org.gridhall.checkers.Budgets.looks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Solution.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
  @ParameterizedTest
  @ValueSource(strings = {"B:W21-32:B1-12", "B:W6,7,14,15,22,23:BK2", "B:WK13,K29:BK1,K2,K3"})
  void everyLegalMoveIsValuedBestFirstEvenWithNoTime(String fen) {
    List<MoveValue> values = analyse(fen, looks(0));

    assertThat(values)
        .map(MoveValue::move)
        .containsExactlyInAnyOrderElementsOf(Fen.read(fen).moves());
    assertThat(values).isSortedAccordingTo(Comparator.comparing(MoveValue::value).reversed());
  }

  @Test
  void valuesAreInMen() {
    List<MoveValue> values = analyse("W:W21-32:B1-10,12,16", looks(100));
    MoveValue best = values.get(0);

    assertThat(best.value()).isBetween(-0.3, 0.3);
    assertThat(best.depth()).isGreaterThan(2);
    assertThat(best.isExact()).isFalse();
    assertThat(analyse("B:W21-31:B1-12", looks(100)).get(0).value()).isBetween(0.7, 2.0);
  }

  @Test
  void anAnalysisEndsOnceEveryMoveIsProven() {
    List<MoveValue> values = analyse("B:WK9:BK1", ample());

    assertThat(values).map(value -> Routes.text(value.move())).containsExactly("1-5", "1-6");
    assertThat(values)
        .map(value -> value.outcome().orElseThrow())
        .containsExactly(Outcome.DRAW, Outcome.LOSS);
    assertThat(values).allMatch(MoveValue::isExact);
  }

  @Test
  @Tag("long")
  void inAnEndingTheFirstValuesHaveTheSignsOfTheProvenOnes() {
    Dice dice = Dice.seeded(1);
    List<Integer> squares = IntStream.rangeClosed(5, 28).boxed().toList();
    for (int round = 0; round < 30; round++) {
      String fen = "B:W%s,K%s:B%s,K%s".formatted(dice.shuffled(squares).subList(0, 4).toArray());
      Map<Move, Double> signs =
          analyse(fen, ample()).stream()
              .collect(Collectors.toMap(MoveValue::move, value -> Math.signum(value.value())));

      assertThat(analyse(fen, looks(0)))
          .as(fen)
          .allMatch(value -> Math.signum(value.value()) == signs.get(value.move()));
    }
  }

  private static List<MoveValue> analyse(String fen, Budget budget) {
    List<List<MoveValue>> reports = new ArrayList<>();
    new CheckersAdvisor().analyse(Fen.read(fen), budget, reports::add);
    return reports.get(reports.size() - 1);
  }
}
