package org.gridhall.samegame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import org.gridhall.core.Controls;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.DrawOp;
import org.gridhall.engine.paint.Picture;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    assertThat(svg('z', "colours")).doesNotContain(">26<", ">Z<");
  }

  @Test
  void theTallyCountsEachKindOfTheDealDownToNone() {
    Scenario<Position> game = Scenario.given(GAME, "abbc/aabd");
    assertThat(tally(game)).containsExactly("3", "3", "1", "1");
    assertThat(tally(game.play("a1"))).containsExactly("0", "3", "1", "1");
  }

  @ParameterizedTest
  @CsvSource({"2, 26, 3", "2, 26, 26", "26, 2, 26", "2, 100, 26", "5, 10, 25", "15, 10, 4"})
  void theTallyCanBeReadOnABoardOfAnyShape(int width, int height, int kinds) {
    String options = "width=%s height=%s kinds=%s deal=random".formatted(width, height, kinds);
    Picture<Position> picture = Picture.of(GAME, Scenario.dealt(GAME, options, 1).state());
    double pixelsPerCell = 600 / Math.max(picture.width(), picture.height());

    assertThat(new BoardRecorder().record(picture).above())
        .filteredOn(DrawOp.Label.class::isInstance)
        .hasSize(kinds)
        .allMatch(number -> pixelsPerCell * ((DrawOp.Label) number).size() > 7);
  }

  @Test
  void numbersAndLettersHaveEnoughContrastOnEveryKind() {
    for (Gem gem : Gem.KINDS) {
      double tile = luminance(gem.rgb()) + 0.05;
      double ink = luminance(TileStyle.NUMBERS.ink(gem).rgb(false)) + 0.05;
      assertThat(Math.max(tile / ink, ink / tile)).as("%s", gem).isGreaterThanOrEqualTo(4.5);
    }
  }

  @Test
  void oneClickIsOfferedAndIsOff() {
    assertThat(GAME.renderer().preferences().resolve(Map.of()).get(Controls.ONE_CLICK)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 15, 100})
  void aWinEndsInABriefBurstOfConfetti(int side) {
    Scenario<Position> game = Scenario.given(GAME, ("a".repeat(side) + "\n").repeat(side));
    assertThat(GAME.renderer().motions(game.state(), Move.parse("a1"), game.play("a1").state()))
        .hasSizeLessThanOrEqualTo(500)
        .anyMatch(motion -> motion.kind() == Motion.Kind.APPEAR)
        .allMatch(motion -> motion.delay() + motion.duration() <= 1500);
  }

  /** WCAG's relative luminance. No channel here is dark enough for its linear part to matter. */
  private static double luminance(int rgb) {
    IntToDoubleFunction channel =
        shift -> Math.pow((((rgb >> shift) & 0xFF) / 255.0 + 0.055) / 1.055, 2.4);
    return 0.2126 * channel.applyAsDouble(16)
        + 0.7152 * channel.applyAsDouble(8)
        + 0.0722 * channel.applyAsDouble(0);
  }

  private static List<String> tally(Scenario<Position> game) {
    return Pattern.compile(">(\\d+)</text>")
        .matcher(game.svg("", false))
        .results()
        .map(found -> found.group(1))
        .toList();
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
