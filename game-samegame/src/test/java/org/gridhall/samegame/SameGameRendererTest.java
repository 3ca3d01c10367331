package org.gridhall.samegame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridhall.core.Move;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameGameRendererTest {
  private static final SameGame GAME = new SameGame();

  @ParameterizedTest
  @ValueSource(strings = {"colours", "numbers", "letters"})
  void everyKindDiffersWithoutItsColour(String faces) {
    assertThat(Gem.KINDS)
        .extracting(gem -> svg(gem.symbol(), faces).replaceAll("#\\p{XDigit}{3,8}", ""))
        .hasSize(26)
        .doesNotHaveDuplicates();
  }

  @Test
  void thePreferenceChoosesTheFaces() {
    assertThat(svg('z', "numbers")).contains(">26<");
    assertThat(svg('z', "letters")).contains(">Z<");
    assertThat(svg('z', "colours")).doesNotContain("<text");
  }

  @Test
  void tilesCrumbleThenFallThenSlide() {
    assertThat(motions("abc/aad", "a1"))
        .containsExactlyInAnyOrder(
            "VANISH [a1] 0-130",
            "VANISH [a2] 0-130",
            "VANISH [b2] 0-130",
            "SLIDE [b1, b2, a2] 130-430",
            "SLIDE [c1, b1] 280-430",
            "SLIDE [c2, b2] 280-430");
  }

  @Test
  void aSlideDoesNotWaitWhenNothingFalls() {
    assertThat(motions("a./ab", "a1")).contains("SLIDE [b2, a2] 130-280");
  }

  private static String svg(char symbol, String faces) {
    return Scenario.given(GAME, String.valueOf(symbol)).svg("faces=" + faces, false);
  }

  private static List<String> motions(String position, String move) {
    Scenario<Position> before = Scenario.given(GAME, position);
    return GAME
        .renderer()
        .motions(before.state(), Move.parse(move), before.play(move).state())
        .stream()
        .map(m -> "%s %s %s-%s".formatted(m.kind(), m.path(), m.delay(), m.delay() + m.duration()))
        .toList();
  }
}
