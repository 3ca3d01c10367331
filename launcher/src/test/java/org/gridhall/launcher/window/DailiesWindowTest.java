package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.Clipboard;
import javafx.scene.text.Text;
import org.gridhall.engine.paint.Mark;
import org.gridhall.launcher.picker.DailiesScreen;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class DailiesWindowTest extends WindowTest {
  @Test
  void aDailyProblemIsPlayedFromThePickerAndTickedThere() {
    openPicker();
    choose("#daily-chomp");
    eventually(() -> assertThat(text("#notice")).startsWith("You can force a win"));
    while (!isOver()) {
      choose("#action-hint");
      eventually(() -> assertThat(marked(Mark.SUGGESTION)).isNotEmpty());
      choose("#action-hint");
      awaitOwnTurn();
    }
    choose("#action-copy-result");
    assertThat(fx(() -> Clipboard.getSystemClipboard().getString()))
        .contains("Gridhall Chomp", "found the win");

    choose("#back");
    eventually(() -> assertThat(text("#dailies")).isEqualTo("1 day in a row"));
    choose("#dailies");
    choose("#daily-takuzu-" + DailiesScreen.today().minusDays(1));
    eventually(() -> assertThat(text("#subtitle")).startsWith("Daily puzzle"));
  }

  @Test
  void aNameInAHintLightsItsCell() {
    deal("minesweeper", "", 1);
    click("e5");
    awaitOwnTurn();
    layOut();
    choose("#action-hint");
    eventually(() -> assertThat(shows(".cell-name")).isTrue());
    layOut();
    Text name = (Text) find(".cell-name").orElseThrow();

    mouse(
        fx(
            () ->
                name.localToScreen(
                    name.getLayoutBounds().getCenterX(), name.getLayoutBounds().getCenterY())),
        hand -> {});

    assertThat(marked(Mark.NAMED)).containsExactly(name.getText());
  }

  @Test
  void aClockFromTheSetupRunsOut() {
    openWindow(FirstScreen.setup("chomp"));
    seatAPerson(1);
    choose("#field-more");
    choose("1+0");
    choose("#setup-start");
    click("g4");
    wind(30);
    assertThat(text("#clock-0")).isEqualTo("1:00");
    wind(30);

    assertThat(text("#clock-1")).isEqualTo("0:00");
    assertThat(text("#notice")).isEqualTo("Second has run out of time.");
  }
}
