package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Diagrams.GAME;
import static org.gridhall.checkers.Diagrams.given;
import static org.gridhall.checkers.Diagrams.opening;

import java.util.List;
import java.util.Map;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class CheckersLookTest {
  private final Scenario<Position> before = given("B:W14,23,29:B9");
  private final Move doubleJump = Move.parse("b3-d5-f7");

  @Test
  void eachPlayerHasTheirOwnSideAtTheBottom() {
    BoardStyle style = GAME.renderer().style(GAME.renderer().preferences().resolve(Map.of()));
    assertThat(style.isTurnedFor(0)).isTrue();
    assertThat(style.isTurnedFor(1)).isFalse();
  }

  @Test
  void squareNumbersShowOnRequest() {
    assertThat(opening().svg("", false)).doesNotContain(">32<");
    assertThat(opening().svg("numbers=on", false))
        .contains(">1<", ">16<", ">32<")
        .doesNotContain(">33<");
  }

  @Test
  void aSquaresNumberIsWrittenOverItsPiece() {
    String blackFace = "#292425";
    assertThat(given("B:W32:B1").svg("numbers=on", false)).containsSubsequence(blackFace, ">1<");
  }

  @Test
  void eachCapturedPieceVanishesAsItIsPassed() {
    List<Motion> motions =
        GAME.renderer().motions(before.state(), doubleJump, before.play(doubleJump).state());
    int slide = motions.get(0).duration();
    assertThat(motions)
        .map(motion -> motion.kind() + " " + motion.path())
        .containsExactly("SLIDE [b3, d5, f7]", "VANISH [c4]", "VANISH [e6]");
    assertThat(motions).map(Motion::delay).containsExactly(0, slide / 4, 3 * slide / 4);
  }

  @Test
  void thePreviewShowsWhatAJumpTakes() {
    Preview preview = GAME.controls().preview(before.state(), doubleJump).orElseThrow();
    assertThat(preview.cells()).map(Cell::toString).containsExactly("c4", "e6");
    assertThat(preview.text()).isEqualTo("9x18x27 takes 2 pieces.");
  }

  @Test
  void theWinnersPiecesCheerTwiceAfterTheLastMove() {
    Scenario<Position> last = given("B:W14:B1,9");
    List<Motion> motions =
        GAME.renderer().motions(last.state(), Move.parse("b3-d5"), last.play("9x18").state());
    assertThat(motions)
        .filteredOn(motion -> motion.kind() == Motion.Kind.PULSE)
        .allMatch(motion -> motion.delay() >= motions.get(0).duration())
        .map(motion -> motion.path().toString())
        .containsExactly("[b1]", "[b1]", "[d5]", "[d5]");
  }
}
