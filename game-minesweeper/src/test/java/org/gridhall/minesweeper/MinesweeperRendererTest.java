package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.given;

import java.util.List;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class MinesweeperRendererTest {
  private static final Minesweeper GAME = new Minesweeper();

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

  private static List<Motion> motions(Scenario<Field> game, String move) {
    return GAME.renderer().motions(game.visible(), Move.parse(move), game.play(move).visible());
  }
}
