package org.gridhall.chomp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.testkit.Scenario.dealt;

import java.util.List;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChompLookTest {
  private final Chomp game = new Chomp();

  @Test
  void aBiteCrumblesOutwardFromItsTile() {
    assertThat(motions(dealt(game, "width=4 height=3", 0).play("d3"), "c2"))
        .map(motion -> motion.kind() + " " + motion.path())
        .containsExactly("VANISH [c2]", "VANISH [d2]", "VANISH [c3]");
  }

  @Test
  void starsSpreadOverTheFoilOnceThePoisonIsEaten() {
    assertThat(motions(dealt(game, "", 0).play("b1 a2"), "a1"))
        .filteredOn(motion -> motion.kind() == Motion.Kind.APPEAR)
        .hasSize(7 * 4)
        .map(Motion::delay)
        .isSorted();
  }

  @ParameterizedTest
  @CsvSource({"b2, 450", "a1, 1500"})
  void theLargestBarHasFewMotionsAndSoonRests(String bite, int millis) {
    assertThat(motions(dealt(game, "width=100 height=100", 0), bite))
        .hasSize(500)
        .allMatch(motion -> motion.delay() + motion.duration() <= millis);
  }

  private List<Motion> motions(Scenario<Bar> before, String bite) {
    return game.renderer().motions(before.state(), Move.parse(bite), before.play(bite).state());
  }
}
