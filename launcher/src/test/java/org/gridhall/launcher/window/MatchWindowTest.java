package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class MatchWindowTest extends WindowTest {
  private static final String WIPE_OUT = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

  @BeforeEach
  void startAMatchToFifty() {
    openPicker();
    fx(() -> appearance().reduceMotionProperty().set(true));
    choose("#card-othello");
    seatAPerson(1);
    choose("#field-more");
    fill("#field-name-0", "Ann");
    fill("#field-name-1", "Bo");
    choose("To 50");
    choose("#setup-start");
  }

  @Test
  void eachTotalStaysBesideItsPlayersNameWhenTheColoursChange() {
    click(WIPE_OUT);
    assertThat(totals()).containsExactly("Ann, Match: 13 of 50", "Bo, Match: 0 of 50");
    choose("Next game");
    eventually(
        () -> assertThat(totals()).containsExactly("Bo, Match: 0 of 50", "Ann, Match: 13 of 50"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"new", "restart"})
  void leavingAGameOfAMatchAsksFirstAndCountsAsResigning(String action) {
    click("d3 c3");
    choose("#action-" + action);
    assertThat(text("#dialog-text")).contains("counts as resigning", "Bo will win");
    type(KeyCode.SPACE);
    assertThat(played()).isEqualTo("d3 c3");
    choose("#action-" + action);
    choose("Resign and go on");
    awaitShown("Game 2");
    assertThat(totals()).first().asString().startsWith("Bo, ").doesNotContain(" 0 of");
    assertThat(totals()).last().isEqualTo("Ann, Match: 0 of 50");
  }

  private List<String> totals() {
    return Stream.of(0, 1)
        .map(seat -> text("#player-" + seat) + ", " + text("#match-" + seat))
        .toList();
  }
}
