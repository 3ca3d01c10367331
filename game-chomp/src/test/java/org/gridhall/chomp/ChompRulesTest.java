package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.testkit.Scenario.dealt;
import static org.gridhall.testkit.Scenario.given;

import java.util.stream.Collectors;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChompRulesTest {
  private final Chomp game = new Chomp();

  @Test
  void theUsualBarIsSevenByFour() {
    dealt(game, "", 0).expect("#######/#######/#######/####### 0");
  }

  @Test
  void aBiteTakesWhatIsLeftToTheRightAndBelow() {
    given(
            game,
            """
        ####
        ####
        ###. 0
        """)
        .play("b2")
        .expect(
            """
        ####
        #...
        #... 1
        """);
  }

  @Test
  void anyRemainingTileMayBeChosenAndNoOther() {
    Scenario<Bar> bar = given(game, "###/#.. 1");
    assertThat(bar.moves()).containsExactly("a1", "b1", "c1", "a2");
    assertThat(bar.refusal("b2")).contains("b2 is already eaten");
  }

  @Test
  void onOneTileTheFirstPlayerMustTakeThePoisonAndLoses() {
    Scenario<Bar> bar = dealt(game, "width=1 height=1", 0);
    assertThat(bar.moves()).containsExactly("a1");
    assertThat(bar.status()).hasToString("seat 0 to move: Only the poison is left.");
    assertThat(bar.click("a1").status().winner()).hasValue(1);
  }

  @Test
  void thePoisonLosesAtAnyPointButNeedsASecondClick() {
    Scenario<Bar> bar = given(game, "##/#. 1");
    bar.click("a1").expect("##/#. 1");
    bar.click("a1 b1").expect("#./#. 0");
    Scenario<Bar> end = bar.click("a1 a1").expect("../.. 0");
    assertThat(end.status().winner()).hasValue(0);
    assertThat(end.moves()).isEmpty();
  }

  @Test
  void aSingleColumnIsWonByLeavingThePoison() {
    assertThat(dealt(game, "width=1 height=9", 0).click("a2 a1").status().winner()).hasValue(0);
  }

  @Test
  void theLargestBarIsWonByKeepingItsArmsEqual() {
    Scenario<Bar> bar = dealt(game, "width=100 height=100", 0);
    assertThat(bar.moves()).hasSize(10_000).endsWith("cv100");
    assertThat(bar.play("b2").moves()).hasSize(199);
    assertThat(bar.play("b2 cv1 a100 a2 b1 a1").status().winner()).hasValue(0);
  }

  @ParameterizedTest
  @CsvSource({"1, 1, ''", "1, 9, a2", "6, 2, f2", "4, 4, b2", "5, 5, b2", "4, 3, c2"})
  void theWinningFirstBitesAreTheKnownOnes(int width, int height, String bites) {
    Bar bar = dealt(game, "width=" + width + " height=" + height, 0).state();
    assertThat(
            new PlainSearch()
                .winningBites(bar).stream().map(Move::toString).collect(Collectors.joining(" ")))
        .isEqualTo(bites);
  }

  @Test
  void thePreviewIsTheBite() {
    Bar bar = given(game, "###/###/##. 0").state();
    Preview preview = game.controls().preview(bar, Move.parse("b2")).orElseThrow();
    assertThat(preview.cells()).map(Cell::toString).containsExactly("b2", "c2", "b3");
    assertThat(preview.text()).isEqualTo("b2 bites off 3 tiles.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'#.#/... 0' | the bite that took b1 would have taken c1 too",
        "'#./## 0' | the bite that took b1 would have taken b2 too",
        ".#/## 0 | no staircase",
        "'##/##' | seat to move",
        "'##/## 2' | seat to move",
        "'##/#x 0' | at b2"
      })
  void aBadPositionIsRefusedWithItsFault(String position, String fault) {
    assertThatThrownBy(() -> given(game, position))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(fault);
  }
}
