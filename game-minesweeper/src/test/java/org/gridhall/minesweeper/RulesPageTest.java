package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.gridhall.core.Cell;
import org.junit.jupiter.api.Test;

class RulesPageTest {
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "position: (.*)\n(?:moves: (.*)\n)?marks: .*\ncaption: .*[Ss]o (\\w+) is (safe|a mine)\n");

  @Test
  void eachWorkedExampleHoldsInEveryLayoutThatFitsItsPicture() {
    List<MatchResult> examples = EXAMPLE.matcher(GAME.about().rulesPage()).results().toList();
    assertThat(examples).hasSize(7);
    for (MatchResult example : examples) {
      Field shown =
          given(GAME, example.group(1))
              .play(Objects.requireNonNullElse(example.group(2), ""))
              .visible();
      Cell cell = Cell.parse(example.group(3));
      assertThat(new BruteForce(shown).risk(cell))
          .as(example.group())
          .isEqualTo(example.group(4).equals("safe") ? 0 : 1);
    }
  }

  @Test
  void theExampleOfAGuessIsAnEvenChance() {
    assertThat(GAME.about().rulesPage()).contains("position: *100/.100");
    assertThat(new BruteForce(given(GAME, "*100/.100").visible()).risks().values())
        .containsExactly(0.5, 0.5);
  }
}
