package org.gridhall.othello;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import java.util.Map;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OthelloLookTest {
  private final Othello game = new Othello();

  @Test
  void legalMovesCoordinatesAndTheSidesDiscsAreOnShowByDefault() {
    BoardStyle style = game.renderer().style(game.renderer().preferences().resolve(Map.of()));
    assertThat(style.showsLegalMoves()).isTrue();
    assertThat(style.showsCoordinates()).isTrue();
    assertThat(style.seatTiles()).containsExactly(Disc.BLACK, Disc.WHITE);
  }

  @Test
  void thePreviewShowsTheNewDiscAndWhatItFlips() {
    Position position = given(game, "-OOX/O---/X---/---- X").state();
    Preview preview = game.controls().preview(position, Move.parse("a1")).orElseThrow();
    assertThat(preview.cells())
        .map(Cell::toString)
        .containsExactlyInAnyOrder("a1", "b1", "c1", "a2");
    assertThat(preview.text()).isEqualTo("a1 flips 3 discs.");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6, 98})
  void discsFlipOneAfterAnotherAndALongLineIsNoLongWait(int length) {
    String emptyRow = "/" + "-".repeat(length + 2);
    String anotherMove = "/OX" + "-".repeat(length);
    String line = "-" + "O".repeat(length) + "X";
    Scenario<Position> before = given(game, line + emptyRow.repeat(2) + anotherMove + " X");
    List<Motion> motions =
        game.renderer().motions(before.state(), Move.parse("a1"), before.play("a1").state());
    assertThat(motions).hasSize(length + 1).map(Motion::delay).isSorted().doesNotHaveDuplicates();
    assertThat(motions).allMatch(motion -> motion.delay() + motion.duration() <= 450);
  }

  @ParameterizedTest
  @CsvSource({"4, 16", "30, 498"})
  void theWinnersDiscsSwellAndAreGilded(int side, int pulses) {
    Scenario<Position> before =
        given(game, "-O" + "X".repeat(side - 2) + ("/" + "X".repeat(side)).repeat(side - 1) + " X");
    List<Motion> motions =
        game.renderer().motions(before.state(), Move.parse("a1"), before.play("a1").state());
    assertThat(motions).filteredOn(motion -> motion.kind() == Motion.Kind.PULSE).hasSize(pulses);
    assertThat(motions).allMatch(motion -> motion.delay() + motion.duration() <= 1500);
    assertThat(before.svg("", false)).doesNotContainIgnoringCase("#f2c14e");
    assertThat(before.play("a1").svg("", false)).containsIgnoringCase("#f2c14e");
  }
}
