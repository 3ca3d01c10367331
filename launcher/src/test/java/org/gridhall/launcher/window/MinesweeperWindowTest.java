package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.stage.WindowHelper;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class MinesweeperWindowTest extends WindowTest {
  private static final String FIELD = "*..../...../....*/...*.";

  @Test
  void theClockStartsWithTheFirstClickAndAWinShowsItsFigures() {
    deal("minesweeper", "", 1);
    wind(5);
    click("e5");
    eventually(() -> assertThat(played()).isEqualTo("e5"));
    wind(4);
    assertThat(shows("3BV")).isFalse();
    while (!isOver()) {
      int safe = position().replace("/", "").indexOf('.');
      click(new Cell(safe % 9, safe / 9).toString());
    }
    assertThat(text("#headline")).isEqualTo("Congratulations!");
    assertThat(text("#clock")).isEqualTo("0:04.00");
    assertThat(shows("3BV") && shows("3BV/s")).isTrue();
  }

  @Test
  void aHintPointsOutAWrongFlagAndThenOpensItsCell() {
    open("minesweeper", "1*1f.*", "");
    for (String moves : List.of("flag:d1", "flag:d1 d1")) {
      choose("#action-hint");
      eventually(() -> assertThat(text("#action-hint")).startsWith("Play the hint"));
      assertThat(marked(Mark.EVIDENCE)).containsExactlyInAnyOrder("a1", "b1", "c1");
      choose("#action-hint");
      assertThat(played()).isEqualTo(moves);
    }
  }

  @Test
  void clicksAfterALossLeaveTheFocusOnPlayAgain() {
    open("minesweeper", FIELD, "");
    click("a1");
    assertThat(text("#headline")).isEqualTo("Game over");
    eventually(() -> assertThat(fx(find("#action-again").orElseThrow()::isFocused)).isTrue());
    click("c2");
    assertThat(fx(find("#action-again").orElseThrow()::isFocused)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"PRIMARY", "MIDDLE", "PRIMARY SECONDARY", "SECONDARY PRIMARY"})
  void aNumberIsChordedInEveryWay(String buttons) {
    open("minesweeper", FIELD, "");
    click("b2");
    rightClick("a1");
    MouseButton[] held =
        Arrays.stream(buttons.split(" ", -1)).map(MouseButton::valueOf).toArray(MouseButton[]::new);
    mouse(point("b2"), hand -> hand.mousePress(held));
    mouse(point("b2"), hand -> hand.mouseRelease(held));
    assertThat(played()).isEqualTo("b2 flag:a1 chord:b2");
  }

  @Test
  void whereNoBoardNeedsNoGuessARandomOneIsOffered() {
    deal("minesweeper", "width=5 height=5 mines=17", 1);
    click("c3");
    choose(".dialog #action-deal-instead");

    awaitShown("5 × 5 · Mines 17 · Random");
  }

  @Test
  void pauseHidesTheBoardAndStopsTheClock() {
    open("minesweeper", FIELD, "");
    click("b2");
    wind(3);
    choose("#action-pause");
    assertThat(shows("#board")).isFalse();
    wind(60);
    assertThat(text("#clock")).isEqualTo("0:03");
    choose("#action-resume");
    assertThat(shows("#board")).isTrue();
  }

  @Test
  void readingTheRulesOrLosingTheFocusCostsNoTime() {
    open("minesweeper", FIELD, "");
    click("b2");
    choose("#rules");
    wind(60);
    choose("#close");
    wind(2);
    // A headless screen has no other window to take the focus.
    fx(() -> WindowHelper.setFocused(stage, false));
    settle();
    assertThat(shows("#action-resume")).isTrue();
    wind(60);
    fx(() -> WindowHelper.setFocused(stage, true));
    wind(60);
    assertThat(text("#clock")).isEqualTo("0:02");
  }

  @Test
  void aNameInAHintLightsItsCell() {
    deal("minesweeper", "", 1);
    click("e5");
    awaitOwnTurn();
    layOut();
    choose("#action-hint");
    awaitShown(".cell-name");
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
}
