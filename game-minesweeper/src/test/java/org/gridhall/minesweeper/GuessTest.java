package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.minesweeper.Fields.hint;
import static org.gridhall.testkit.Scenario.given;

import org.gridhall.core.Dice;
import org.gridhall.core.Hint;
import org.junit.jupiter.api.Test;

class GuessTest {

  @Test
  void aGuessComesWithItsRisk() {
    assertThat(hint(given(GAME, "1*../..../..../...*")).text())
        .startsWith("Nothing is certain here. The best guess is ")
        .contains(", where the risk of a mine is 8.3%. No cell is safer.");
  }

  @Test
  void withFewLayoutsTheGuessWinsTheMost() {
    int guesses = 0;
    for (int seed = 0; guesses < 15; seed++) {
      Field field = Fields.visible(Fields.random(4, 3, 4, 4, 0, Dice.seeded(seed)));
      Hint hint = hint(field);
      if (!hint.isCertain()) {
        guesses++;
        BruteForce all = new BruteForce(field);
        int most = all.risks().keySet().stream().mapToInt(all::winsFrom).max().orElseThrow();
        assertThat(all.winsFrom(hint.move().orElseThrow().cell())).as("%s", field).isEqualTo(most);
        if (most > 1) {
          assertThat(hint.text()).contains(all.layouts() + " ways", "wins in " + most + " of");
        }
      }
    }
  }

  @Test
  void aCoinTossThatNothingCanSettleIsTakenFirst() {
    String rest = "/..........".repeat(6) + "/*.*.*.*.*.";
    Hint hint = hint(given(GAME, "*.*......./14*......./14*......./*.*......." + rest));
    assertThat(hint.text()).contains("50.0%", "No number will ever tell a1 from b1");
  }

  @Test
  void aSmallRiskIsNotRoundedToNone() {
    String rest = ("/" + ".".repeat(60)).repeat(59);
    assertThat(hint(given(GAME, "1*" + ".".repeat(57) + "*" + rest)).text())
        .contains("the risk of a mine is under 0.1%");
  }
}
