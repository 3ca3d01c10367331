package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.gridhall.checkers.Diagrams.given;
import static org.gridhall.checkers.Diagrams.opening;

import org.gridhall.core.BadInputException;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "B:W21,22,K30:B1,2,K9",
        "B:W21,22,K30:B1,2,K9.",
        "B:BK9,2,1:WK30,21-22",
        " b : w 21, 22, k30 : b01-02, K9 . "
      })
  void aPositionIsReadInTheFormsThatFilesHold(String text) {
    assertThat(given(text).position()).isEqualTo("B:W21,22,K30:B1,2,K9");
  }

  @Test
  void aSideMayBeEmptyAndARangeMayBeOfKings() {
    assertThat(given("W:BK1-3:W.").position()).isEqualTo("W:W:BK1,K2,K3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          B:W21:B30          | man on 30 stands uncrowned
          B:W4:B9            | man on 4 stands uncrowned
          B:W21:B21          | square 21 twice
          B:W21:B1-3,K2      | square 2 twice
          B:W33:B1           | from 1 to 32
          B:W21:B0           | from 1 to 32
          B:W99999999999:B1  | from 1 to 32
          B:W21:B12-1        | runs backward
          B:W21:W22          | White twice
          B:W21,,22:B1       | where a square belongs
          B:W21:B1 2         | where a square belongs
          B:W:B              | no pieces
          W::.               | the side to move and each
          W21:B1             | the side to move and each
          """)
  void aBadPositionIsRefusedWithTheReason(String text, String reason) {
    assertThatThrownBy(() -> given(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void hugeTextsAreRefused() {
    assertThatThrownBy(() -> given("B:W21:B" + "1,".repeat(100_000)))
        .hasMessageContaining("at most 1,000 characters");
    assertThat(opening().refusal("1x".repeat(100_000) + "1")).contains("not written like a move");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2x9x18x27", "2-9-18-27", "2X27", "2-27", "2x18x27", "2x9x27"})
  void aJumpMayBeShortenedAndWrittenWithEitherSign(String text) {
    given("B:W6,14,23,29:B2").play(text).expect("W:W29:B27");
  }

  @Test
  void aStepMayBeWrittenWithAnX() {
    opening().play("11x15").expect(opening().play("11-15").position());
  }

  @Test
  void aShortenedJumpThatFitsTwoRoutesIsRefusedWithBoth() {
    Scenario<Position> fork = given("B:W6,7,14,15,23:B2");
    assertThat(fork.refusal("2x27"))
        .isEqualTo("More than one route fits '2x27': write 2x9x18x27 or 2x11x18x27.");
    fork.play("2x11x27").expect("W:W6,14:B27");
  }

  @ParameterizedTest
  @ValueSource(strings = {"11", "11-", "-15", "b3-a4", "11--15", "pass"})
  void textThatIsNoRouteOfSquaresIsRefusedWithExamples(String text) {
    assertThat(opening().refusal(text)).contains("11-15 or 9x18x27");
  }
}
