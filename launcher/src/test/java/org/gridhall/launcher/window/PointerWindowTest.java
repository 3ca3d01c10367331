package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import org.gridhall.core.Cell;
import org.gridhall.launcher.board.BoardPane;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which cell a press or a key acts on, and how the board is zoomed. */
@Tag("long")
class PointerWindowTest extends WindowTest {
  private static final String FIELD = "*..../...../....*/...*.";
  private static final String PUZZLE = ".1.0/..0./.0../11.0";

  @Test
  void keysActOnTheCellLastClickedOrPointedAt() {
    open("takuzu", PUZZLE, "");
    click("c3");
    mouse(besideTheBoard(), hand -> {});
    type(KeyCode.B);
    hover("a2");
    type(KeyCode.R, KeyCode.DOWN, KeyCode.R);
    assertThat(played()).isEqualTo("red:c3 blue:c3 red:a2 red:a3");
  }

  @Test
  void aKeyGoesByTheCharacterThatItTypes() {
    open("takuzu", PUZZLE, "");
    hover("c3");
    BoardPane board = board();
    // Shift and the key of the ampersand, on a French keyboard.
    KeyEvent one =
        new KeyEvent(KeyEvent.KEY_PRESSED, "", "1", KeyCode.AMPERSAND, true, false, false, false);
    fx(() -> board.fireEvent(one));
    settle();
    assertThat(played()).isEqualTo("red:c3");
  }

  @Test
  void aPressOpensTheCellUnderThePointerAtReleaseAndNoneBesideTheBoard() {
    open("minesweeper", FIELD, "");
    Point2D edge = point("a1").midpoint(point("b1"));
    slide(edge.subtract(2, 0), edge.add(3, 0), MouseButton.PRIMARY);
    slide(point("a1"), point("b2"), MouseButton.PRIMARY);
    slide(point("a1"), besideTheBoard(), MouseButton.PRIMARY);
    assertThat(played()).isEqualTo("b1 b2");
  }

  @Test
  void thePressedLookFollowsThePointer() {
    open("minesweeper", FIELD, "");
    int covered = lookOf(1);
    mouse(point("a1"), hand -> hand.mousePress(MouseButton.PRIMARY));
    int pressed = lookOf(0);
    hover("b1");
    assertThat(lookOf(0)).isEqualTo(covered);
    assertThat(lookOf(1)).isEqualTo(pressed).isNotEqualTo(covered);
    mouse(besideTheBoard(), hand -> hand.mouseRelease(MouseButton.PRIMARY));
  }

  @ParameterizedTest
  @ValueSource(strings = {"MIDDLE", "PRIMARY SECONDARY"})
  void aChordFollowsThePointer(String buttons) {
    open("minesweeper", FIELD, "");
    click("b2");
    rightClick("a1");
    slide(
        point("d2"),
        point("b2"),
        Arrays.stream(buttons.split(" ", -1))
            .map(MouseButton::valueOf)
            .toArray(MouseButton[]::new));
    assertThat(played()).isEqualTo("b2 flag:a1 chord:b2");
  }

  @Test
  void aSmallWindowFitsAWideBoardAndAScrollZoomsByItsLength() {
    deal("minesweeper", "width=30 height=16 mines=99", 1);
    fx(
        () -> {
          stage.setWidth(800);
          stage.setHeight(600);
        });
    BoardPane board = board();
    eventually(() -> assertThat(fx(board::getWidth)).isLessThan(800));
    settle();
    Bounds room = fx(board::getLayoutBounds);
    assertThat(room.contains(boundsOf("a1")) && room.contains(boundsOf("ad16"))).isTrue();

    double fitted = boundsOf("a1").getWidth();
    for (int turn = 0; turn < 20; turn++) {
      zoom(3.5);
    }
    assertThat(boundsOf("a1").getWidth()).isEqualTo(Math.floor(fitted * Math.pow(1.2, 70 / 40.0)));
    zoom(-200);
    assertThat(boundsOf("a1").getWidth()).isEqualTo(fitted);
    zoom(-40);
    assertThat(boundsOf("a1").getWidth()).isLessThan(fitted);
  }

  private void slide(Point2D from, Point2D to, MouseButton... buttons) {
    mouse(from, hand -> hand.mousePress(buttons));
    mouse(to, hand -> hand.mouseRelease(buttons));
  }

  private Point2D besideTheBoard() {
    BoardPane board = board();
    return fx(() -> board.localToScreen(2, 2));
  }

  private int lookOf(int index) {
    return view().board().drawing().tiles().get(index);
  }

  private Bounds boundsOf(String cell) {
    BoardPane board = board();
    return fx(() -> board.boundsOf(Cell.parse(cell)));
  }

  private void zoom(double pixels) {
    BoardPane board = board();
    fx(
        () ->
            board.fireEvent(
                new ScrollEvent(
                    ScrollEvent.SCROLL,
                    0,
                    0,
                    0,
                    0,
                    false,
                    true,
                    false,
                    true,
                    false,
                    false,
                    0,
                    pixels,
                    0,
                    pixels,
                    ScrollEvent.HorizontalTextScrollUnits.NONE,
                    0,
                    ScrollEvent.VerticalTextScrollUnits.NONE,
                    0,
                    0,
                    null)));
    layOut();
  }
}
