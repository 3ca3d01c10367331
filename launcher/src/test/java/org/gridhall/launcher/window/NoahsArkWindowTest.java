package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NoahsArkWindowTest extends WindowTest {
  @Test
  void threeQuickClicksTakeExactlyOnePairAndClearingScoresTheTimeLeft() {
    open("noahsark", "aa/aa", "seconds=30");
    click("a1 b1 a2");
    assertThat(position()).isEqualTo("../aa");
    assertThat(shows("10")).isTrue();
    wind(10);
    click("b2");
    assertThat(text("#headline")).isEqualTo("Congratulations!");
    assertThat(shows("120")).isTrue();
  }

  @Test
  void theGameIsLostWhenTheTimeRunsOut() {
    open("noahsark", "aa/aa", "seconds=30");
    wind(29);
    assertThat(isOver()).isFalse();
    wind(1);
    assertThat(text("#headline")).isEqualTo("Game over");
    assertThat(text("#notice")).isEqualTo("The time ran out.");
    assertThat(text("#clock")).isEqualTo("0:00");
  }

  @Test
  void aDeadEndIsAnnouncedAtOnceAndTheClockWaits() {
    open("noahsark", "ab/ba", "seconds=30");
    assertThat(text("#headline")).isEqualTo("No move is left");
    assertThat(text("#play-again")).isEqualTo("New deal");
    wind(60);
    assertThat(isOver()).isFalse();
  }

  @Test
  void aPairWithNoPathIsRefusedWithTheReason() {
    open("noahsark", "abba/cddc", "");
    click("a1 d1");
    assertThat(played()).isEmpty();
    assertThat(text("#notice")).containsIgnoringCase("path");
  }
}
