package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.minesweeper.Fields.ample;

import java.time.Duration;
import java.util.Map;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ChancesTest {

  private static Map<Cell, Double> chances(Field field) {
    return GAME.advisor().chances(Fields.visible(field), ample());
  }

  @Test
  void chancesEqualBruteForceWhateverTheFlags() {
    for (int seed = 0; seed < 150; seed++) {
      Field field = Fields.small(seed, seed % 3);
      Map<Cell, Double> expected = new BruteForce(Fields.visible(field)).risks();
      Map<Cell, Double> chances = chances(field);
      assertThat(chances.keySet()).isEqualTo(expected.keySet());
      expected.forEach(
          (cell, risk) ->
              assertThat(chances.get(cell)).isCloseTo(risk, within(risk % 1 == 0 ? 0 : 1e-12)));
    }
  }

  @Tag("long")
  @Test
  void onTheLargestBoardTheChancesAddUpToTheMines() {
    Field field = Fields.random(100, 100, 2062, 900, 0, Dice.seeded(1));
    Map<Cell, Double> chances = chances(field);
    assertThat(chances.values().stream().mapToDouble(chance -> chance).sum())
        .isCloseTo(2062, within(1e-5));
    chances.forEach(
        (cell, chance) -> assertThat(chance).isNotEqualTo(field.board().at(cell).isMine() ? 0 : 1));
  }

  @Test
  void aLatticeOfNumbersIsTooTangledToCountButStillGetsAHint() {
    Field covered = Fields.random(60, 60, 1400, 0, 0, Dice.seeded(1));
    Field field =
        covered.opened(
            covered.board().cells(Square.COVERED::equals).stream()
                .filter(cell -> cell.row() % 2 == 1 && cell.column() % 2 == 1)
                .toList());
    Field visible = Fields.visible(field);
    Budget spent = Budget.of(Duration.ZERO);
    assertThat(GAME.advisor().chances(visible, spent)).isEmpty();
    assertThat(GAME.advisor().hint(visible, spent).flatMap(Hint::move)).isPresent();
  }

  @Test
  void noCellIsAMineBeforeTheFirstClick() {
    assertThat(chances(Field.unlaid(3, 3, 2)).values()).hasSize(9).containsOnly(0.0);
  }
}
