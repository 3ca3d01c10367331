package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import org.gridhall.engine.paint.Mark;
import org.gridhall.launcher.TestPlugins;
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
  void theDailiesOfManyAddedPuzzlesScrollSideways() throws IOException {
    for (String example : List.of("2048", "lights-out", "sudoku")) {
      TestPlugins.example(example, folder.resolve("plugins"));
    }
    storeSettings(old -> old.withWindow(800, 570, false));
    openPicker();
    choose("#dailies");
    ScrollPane days = (ScrollPane) find("#daily-list .scroll-pane").orElseThrow();
    fx(() -> days.setHvalue(1));
    settle();
    choose("#daily-takuzu-" + DailiesScreen.today());
    eventually(() -> assertThat(text("#subtitle")).startsWith("Daily puzzle"));
  }
}
