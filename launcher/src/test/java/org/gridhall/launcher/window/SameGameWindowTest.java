package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Test;

class SameGameWindowTest extends WindowTest {
  @Test
  void oneClickHighlightsAGroupAndASecondAnywhereOnItRemovesIt() {
    open("samegame", "aab/abb", "");
    click("a1");
    assertThat(marked(Mark.ARMED)).containsExactlyInAnyOrder("a1", "b1", "a2");
    assertThat(text("#notice")).contains("4");
    click("c1");
    assertThat(marked(Mark.ARMED)).containsExactlyInAnyOrder("c1", "b2", "c2");
    assertThat(played()).isEmpty();
    // The second pair of clicks comes while the tiles are still on their way.
    click("b2 a1 a2");
    assertThat(text("#headline")).isEqualTo("Congratulations!");
    assertThat(shows("1,008")).isTrue();
  }

  @Test
  void withOneClickPointingShowsAGroupAndAClickRemovesIt() {
    open("samegame", "aab/abb", "");
    menu("Play with one click");
    hover("a1");
    assertThat(marked(Mark.PREVIEW)).containsExactlyInAnyOrder("a1", "b1", "a2");
    click("a1");
    assertThat(position()).isEqualTo(".b./bb.");
  }

  @Test
  void aHintMarksItsGroupAndCanBePlayed() {
    open("samegame", "aabaa/aabaa", "");
    choose("#action-hint");
    eventually(() -> assertThat(text("#action-hint")).isEqualTo("Play the hint"));
    assertThat(marked(Mark.EVIDENCE)).containsExactlyInAnyOrder("c1", "c2");
    assertThat(text("#notice")).contains("2 yellow triangles", "1,046 points");

    choose("#action-hint");
    assertThat(position()).isEqualTo("aaaa./aaaa.");
  }

  @Test
  void aDealIsPlayedUntilNoGroupIsLeft() {
    deal("samegame", "width=8 height=6 kinds=3", 1);
    playFirstMovesToTheEnd();
    assertThat(shows("#action-again")).isTrue();
  }
}
