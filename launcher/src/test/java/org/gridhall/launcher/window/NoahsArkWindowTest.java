package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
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
    assertThat(text("#action-again")).isEqualTo("New deal");
    wind(60);
    assertThat(isOver()).isFalse();
  }

  @Test
  void aHintMarksItsPathAndCanBePlayed() {
    open("noahsark", "a..a/bccb", "");
    click("b2 c2 a2 d2");
    choose("#action-hint");
    eventually(() -> assertThat(marked(Mark.EVIDENCE)).containsOnly("a1", "b1", "c1", "d1"));
    choose("#action-hint");
    assertThat(position()).isEqualTo("..../....");
  }

  @Test
  void aHintMarksTheAnimalsThatCanNeverLeave() {
    open("noahsark", "ccddabab", "");
    choose("#action-hint");
    eventually(() -> assertThat(text("#notice")).contains("cannot be cleared"));
    assertThat(marked(Mark.EVIDENCE)).containsOnly("e1", "f1", "g1", "h1");
  }

  @Test
  void withTwoBendsAPairGoesAroundTheOutside() {
    open("noahsark", "abba/cddc", "path=twobends");
    click("a1 d1");
    assertThat(position()).isEqualTo(".bb./cddc");
  }

  @Test
  void aPairWithNoPathIsRefusedWithTheReason() {
    open("noahsark", "abba/cddc", "");
    click("a1 d1");
    assertThat(played()).isEmpty();
    assertThat(text("#notice")).containsIgnoringCase("path");
  }
}
