package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.minesweeper.Fields.GAME;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.paint.BoardRecorder;
import org.gridhall.engine.paint.Picture;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinesweeperRendererTest {

  @Test
  void aLossTellsRightFlagsFromWrongOnes() {
    assertThat(given(GAME, "!.F").svg("", false)).isNotEqualTo(given(GAME, "!.f").svg("", false));
  }

  @Test
  void aRegionOpensInARippleButOneCellAtOnce() {
    Scenario<Field> row = given(GAME, "......*.*");
    assertThat(motions(row, "a1"))
        .extracting(Motion::delay)
        .hasSize(5)
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(motions(row, "h1")).isEmpty();
  }

  @Test
  void theLongestRippleIsStillBrief() {
    assertThat(motions(given(GAME, ".".repeat(98) + "*."), "a1"))
        .isNotEmpty()
        .allMatch(motion -> motion.delay() + motion.duration() <= 450);
  }

  @Test
  void aHeldNumberPressesJustTheCoversThatItsChordWouldOpen() {
    Picture<Field> picture = Picture.of(GAME, given(GAME, "F1../1.../...*").visible());
    BoardRecorder recorder = new BoardRecorder();
    List<Integer> atRest = recorder.record(picture).tiles();
    List<Integer> held = recorder.record(picture.withPressed(Cell.parse("b1"))).tiles();
    assertThat(
            IntStream.range(0, held.size())
                .filter(tile -> !held.get(tile).equals(atRest.get(tile)))
                .mapToObj(picture.cells()::get))
        .map(Cell::toString)
        .containsExactly("c1", "b2", "c2");
  }

  @Test
  void theCellsFitTheWindowUnlessASizeIsChosen() {
    assertThat(Stream.of("", "cells=small", "cells=medium", "cells=large"))
        .map(
            chosen ->
                GAME.renderer()
                    .style(GAME.renderer().preferences().resolve(Options.parse(chosen)))
                    .cellSize())
        .containsExactly(0, 20, 28, 40);
  }

  @Test
  void aWinTurnsTheMinesOverFromTheLastClickOutward() {
    assertThat(motions(given(GAME, "*1.*2F"), "c1"))
        .allMatch(motion -> motion.kind() == Motion.Kind.FLIP)
        .map(motion -> motion.path().get(0).toString())
        .containsExactly("d1", "a1", "f1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a1", "b1"})
  void theEndOfALargeGameIsStillShownAndBrief(String last) {
    String mines = ("/" + "*".repeat(100)).repeat(9);
    assertThat(motions(given(GAME, "." + "*".repeat(99) + mines), last))
        .hasSize(500)
        .allMatch(motion -> motion.delay() + motion.duration() <= 1500);
  }

  private static List<Motion> motions(Scenario<Field> game, String move) {
    return GAME.renderer().motions(game.visible(), Move.parse(move), game.play(move).visible());
  }
}
