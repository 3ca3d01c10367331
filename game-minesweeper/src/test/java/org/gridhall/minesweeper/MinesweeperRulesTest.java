package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Dice;
import org.gridhall.core.Figure;
import org.gridhall.core.Press;
import org.gridhall.core.Status;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MinesweeperRulesTest {

  private final Scenario<Field> corner =
      given(
          GAME,
          """
          *1..
          ....
          ...*
          """);

  @Test
  void aBlankOpensItsNeighboursAndSoOn() {
    given(GAME, ".*../..../..../*...").play("d4").expect(".*10/.110/.100/*100");
  }

  @Test
  void aFlagStaysInABlankRegionAndTheGameCanStillBeWon() {
    Scenario<Field> game =
        given(GAME, "*.../..../....").play("flag:d1 d3").expect("*10f/1100/0000");
    assertThat(game.status().isOver()).isFalse();
    assertThat(game.play("flag:d1 d1").status().winner()).hasValue(0);
  }

  @Test
  void aFlaggedCellIsNeverOpened() {
    assertThat(corner.play("flag:a1").refusal("a1")).contains("has a flag");
  }

  @Test
  void aChordNeedsAllItsFlags() {
    assertThat(corner.refusal("chord:b1")).contains("The 1 at b1 has 0 flags");
    assertThat(corner.play("flag:a1 flag:a2").refusal("chord:b1")).contains("2 flags");
  }

  @Test
  void aChordWorksWithEitherPressAndByKey() {
    Scenario<Field> flagged = corner.click(Press.SECONDARY, "a1").expect("F1../..../...*");
    String opened = "F100/1111/...*";
    flagged.click("b1").expect(opened);
    flagged.click(Press.BOTH, "b1").expect(opened);
    corner.type("f", "a1").type("c", "b1").expect(opened);
  }

  @Test
  void bothButtonsDoNotOpenACoveredCell() {
    corner.click(Press.BOTH, "a1").expect("*1../..../...*");
  }

  @Test
  void aChordOnAWrongFlagLosesAndShowsEverything() {
    Scenario<Field> lost = corner.play("flag:a2 chord:b1");
    assertThat(lost.visible().board().text()).isEqualTo("!100/f111/...*");
    assertThat(lost.status().isOver()).isTrue();
    assertThat(lost.status().winner()).isEmpty();
    assertThat(lost.moves()).isEmpty();
  }

  @Test
  void theCounterMayGoBelowZero() {
    Status status = corner.play("flag:a2 flag:a3 flag:b3").status();
    assertThat(status.figures()).contains(Figure.of("mines_left", "Mines left", -1));
  }

  @Test
  void theMinesAndThe3bvAreSecretUntilTheEnd() {
    Field visible = corner.play("flag:a1").visible();
    assertThat(visible.board().text()).isEqualTo("f1../..../....");
    assertThat(GAME.rules().status(visible).figures())
        .extracting(Figure::key)
        .doesNotContain("3bv");
    assertThat(GAME.rules().status(corner.play("a1").visible()).figures())
        .contains(Figure.of("3bv", "3BV", 2).withRate().asFewestClicks());
  }

  @Test
  void dotsAloneWaitForTheFirstClick() {
    Scenario<Field> unlaid = given(GAME, "../..", "mines=3");
    assertThat(unlaid.moves()).containsExactly("a1", "b1", "a2", "b2");
    unlaid.play("b1").expect("*3/**");
    assertThat(GAME.rules().awaitsDeal(given(GAME, "*./..").state())).isFalse();
  }

  @Test
  void anImaginedLayoutFitsTheNumbers() {
    Field visible = dealt(GAME, "width=16 height=16 mines=70", 1).play("h8").visible();
    for (int seed = 0; seed < 10; seed++) {
      String text = GAME.rules().imagine(visible, Dice.seeded(seed)).board().text();
      assertThat(given(GAME, text).visible()).isEqualTo(visible);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "*2/..,'',2 at b1",
    "f./..,'',one mine",
    "**,'',one safe cell",
    "*x,'',b1",
    "../..,mines=4,1 to 3",
    "*./..,mines=2,conflicts"
  })
  void anImpossiblePositionIsRefused(String position, String options, String cause) {
    assertThatThrownBy(() -> given(GAME, position, options))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void whatAMoveKeepsUpToDateEqualsWhatIsCountedAfresh() {
    MinesweeperRules rules = new MinesweeperRules();
    Set<Field.Stage> endings = new HashSet<>();
    for (int seed = 0; seed < 200; seed++) {
      Dice dice = Dice.seeded(seed);
      Field field = Fields.small(seed, 2);
      while (!field.isOver()) {
        assertThat(rules.visibleTo(field, 0)).isEqualTo(field.withMines(List.of()));
        field = rules.play(field, dice.pick(rules.moves(field)));
        assertThat(field).isEqualTo(Field.of(field.board()));
      }
      endings.add(field.stage());
    }
    assertThat(endings).containsExactlyInAnyOrder(Field.Stage.WON, Field.Stage.LOST);
  }
}
