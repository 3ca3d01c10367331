package org.gridhall.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gridhall.checkers.Diagrams.GAME;
import static org.gridhall.checkers.Diagrams.given;

import java.util.Comparator;
import org.gridhall.testkit.Scenario;
import org.junit.jupiter.api.Test;

class DrawTest {
  private static final String THERE_AND_BACK = "1-5 32-28 5-1 28-32";

  private final Scenario<Position> kings = given("B:WK32:BK1,4");

  @Test
  void thePlayersMayAgreeToADraw() {
    assertThat(GAME.about().allowsDrawOffers()).isTrue();
  }

  @Test
  void theThirdOccurrenceDraws() {
    Scenario<Position> twice = kings.play(THERE_AND_BACK);
    assertThat(twice.status().reason()).contains("twice");
    assertThat(twice.play("1-5 32-28 5-1").status().isOver()).isFalse();
    Scenario<Position> thrice = twice.play(THERE_AND_BACK);
    assertThat(thrice.moves()).isEmpty();
    assertThat(thrice.status())
        .hasToString("over with no winner [2, 1]: The same position has arisen three times.");
  }

  @Test
  void fortyQuietMovesEachDraw() {
    Scenario<Position> almost = wander(given("B:WK29,K32:BK1,K4"), 79);
    assertThat(almost.status().isOver()).isFalse();
    assertThat(almost.status().reason()).startsWith("39 moves each");
    Scenario<Position> drawn = wander(almost, 1);
    assertThat(drawn.moves()).isEmpty();
    assertThat(drawn.status().isOver()).isTrue();
    assertThat(drawn.status().winner()).isEmpty();
    assertThat(drawn.status().reason()).contains("40 moves");
  }

  @Test
  void aMansMoveOrACaptureStartsTheCountAgain() {
    Scenario<Position> man = kings.play(THERE_AND_BACK + " 4-8");
    assertThat(man.state()).isEqualTo(given(man.position()).state());
    Scenario<Position> capture = given("B:WK14,K32:BK1").play("1-6 14-10 6x15");
    assertThat(capture.state()).isEqualTo(given(capture.position()).state());
  }

  @Test
  void statesAreEqualOnlyWithEqualPasts() {
    Position state = kings.play(THERE_AND_BACK).state();
    Position again = given(kings.position()).play(THERE_AND_BACK).state();
    assertThat(state)
        .isEqualTo(again)
        .hasSameHashCodeAs(again)
        .isNotEqualTo(kings.state())
        .isNotEqualTo(kings.play("1-6 32-28 6-1 28-32").state());
  }

  /** Steps the kings about on their own sides of the board, repeating as little as they can. */
  private static Scenario<Position> wander(Scenario<Position> start, int moves) {
    Scenario<Position> now = start;
    for (int i = 0; i < moves; i++) {
      now =
          now.moves().stream()
              .map(now::play)
              .filter(next -> next.state().quietPlies() > 0 && isMiddleEmpty(next.state()))
              .min(Comparator.comparingInt(next -> next.state().occurrences()))
              .orElseThrow();
    }
    return now;
  }

  private static boolean isMiddleEmpty(Position position) {
    return Squares.DARK.subList(12, 20).stream()
        .allMatch(square -> position.board().holds(square, Piece.NONE));
  }
}
