package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class HintTest {
  private static final Minesweeper GAME = new Minesweeper();

  static Hint hint(Scenario<Field> game) {
    return GAME.advisor().hint(game.visible(), Budget.of(Duration.ofMinutes(1))).orElseThrow();
  }

  /** Plays hint after hint to a win, each of which must be certain. */
  static void winByHints(Scenario<Field> start) {
    Scenario<Field> game = start;
    while (!game.status().isOver()) {
      Hint hint = hint(game);
      assertThat(hint.isCertain()).as(game::position).isTrue();
      assertThat(hint.text()).doesNotContain("needs 0");
      game = game.play(hint.move().orElseThrow());
    }
    assertThat(game.status().winner()).hasValue(0);
  }

  @Test
  void theCountClearsACellBehindTheMines() {
    Hint hint = hint(given(GAME, ".*.../**.../...../...../.....").play("e5"));
    assertThat(hint)
        .hasToString("a1: a1 is safe: all 3 mines are accounted for, on b1, a2 and b2.");
    assertThat(hint.isCertain()).isTrue();
    assertThat(hint.cells()).contains(Cell.parse("b1"), Cell.parse("a2"), Cell.parse("b2"));
  }

  @Test
  void oneNumberIsTriedFirst() {
    assertThat(hint(given(GAME, "1*1..*")).text())
        .isEqualTo(
            "d1 is safe: the 1 at c1 already has its mine, b1. That mine follows from the 1 at a1.");
  }

  @Test
  void twoNumbersAreCompared() {
    assertThat(hint(given(GAME, "*..*/1111/0000")).text())
        .isEqualTo(
            "c1 is safe: the 1 at a2 needs 1 mine among a1 and b1, and that is all that the 1 at b2"
                + " still needs.");
  }

  @Test
  void aWrongFlagIsPointedOutFirst() {
    Hint hint = hint(given(GAME, "*f.*/1111/0000"));
    assertThat(hint.move()).contains(Move.parse("flag:b1"));
    assertThat(hint.text()).startsWith("The flag on b1 is wrong.");
  }

  @Test
  void flagsAreNotTrusted() {
    assertThat(hint(given(GAME, "F100/.100")).isCertain()).isFalse();
  }

  @Test
  void aGuessComesWithItsRisk() {
    assertThat(hint(given(GAME, "1*../..../..../...*")).text())
        .isEqualTo(
            "Nothing is certain here. The safest cell is d1, where the risk of a mine is 8.3%.");
  }

  @Test
  void hintsAgreeWithCountingEveryLayout() {
    for (int seed = 0; seed < 150; seed++) {
      Scenario<Field> game = dealt(GAME, "width=5 height=4 mines=5 deal=random", seed).play("a1");
      while (!game.status().isOver()) {
        Hint hint = hint(game);
        Cell advised = hint.move().orElseThrow().cell();
        Map<Cell, Double> risks = risks(game.visible());
        assertThat(risks.get(advised)).isEqualTo(Collections.min(risks.values()));
        assertThat(hint.isCertain()).isEqualTo(risks.get(advised) == 0);
        if (!hint.isCertain()) {
          assertThat(hint.text())
              .contains(String.format(Locale.ROOT, " %.1f%%", 100 * risks.get(advised)));
        }
        game = game.play(Move.of(advised));
      }
    }
  }

  @Test
  void hintsWinOurOwnDeals() {
    for (int seed = 0; seed < 5; seed++) {
      winByHints(dealt(GAME, "mines=25", seed));
    }
  }

  /** Tries every set of covered cells, as a mask. */
  private static Map<Cell, Double> risks(Field visible) {
    List<Cell> covered = visible.board().cells(Square::canOpen);
    IntStream masks =
        IntStream.range(0, 1 << covered.size())
            .filter(mask -> Integer.bitCount(mask) == visible.mines());
    for (Cell number : visible.board().cells(Square::isNumber)) {
      int around =
          visible.around(number, Square::canOpen).stream()
              .mapToInt(cell -> 1 << covered.indexOf(cell))
              .sum();
      masks =
          masks.filter(
              mask -> Integer.bitCount(mask & around) == visible.board().at(number).number());
    }
    int[] layouts = masks.toArray();
    Map<Cell, Double> risks = new HashMap<>();
    for (Cell cell : covered) {
      int bit = 1 << covered.indexOf(cell);
      long mined = Arrays.stream(layouts).filter(mask -> (mask & bit) != 0).count();
      risks.put(cell, (double) mined / (double) layouts.length);
    }
    return risks;
  }
}
