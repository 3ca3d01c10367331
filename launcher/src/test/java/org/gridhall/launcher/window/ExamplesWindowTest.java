package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.gridhall.app.session.Player;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Cell;
import org.gridhall.core.Level;
import org.gridhall.engine.paint.Mark;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Plays the example plugins, which have other shapes, secrets and more seats. */
@Tag("long")
class ExamplesWindowTest extends WindowTest {
  private static final Player PERSON = Player.person("");
  private static final Player COMPUTER = Player.computer(Level.EASY);

  private void dealExample(String name, String options, Player... players) throws IOException {
    TestPlugins.example(name, folder.resolve("plugins"));
    deal(name.replace("-", ""), options, 1, players);
  }

  @Test
  void aHexagonIsHitNearItsPointAndSteeredToByArrows() throws IOException {
    dealExample("hex", "size=3");
    // The bottom point of c1 lies between b2 and c2.
    Point2D corner = point("c1").add(point("b2")).add(point("c2")).multiply(1.0 / 3);
    click(corner.add(0, -5), MouseButton.PRIMARY);
    click(corner.add(5, 5), MouseButton.PRIMARY);
    click("b2 a1");
    type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.SPACE);
    assertThat(played()).isEqualTo("c1 c2 b2 a1 a3");
    assertThat(text("#headline")).isEqualTo("Red wins!");
  }

  @Test
  void anEdgeIsHitUpToTheBoxBesideIt() throws IOException {
    dealExample("dots-and-boxes", "size=2");
    click(point("b1").interpolate(point("b2"), 0.4), MouseButton.PRIMARY);
    assertThat(played()).isEmpty();
    click(point("b1").interpolate(point("b2"), 0.3), MouseButton.PRIMARY);
    assertThat(played()).isEqualTo("b1");
    playFirstMovesToTheEnd();
    assertThat(isOver()).isTrue();
  }

  @Test
  void theCursorStepsOverTheLandBetweenTwoSeasAndTheComputersFleetStaysSecret() throws IOException {
    dealExample("battleship", "", PERSON, COMPUTER);
    steerTo("h1");
    type(KeyCode.RIGHT);
    assertThat(fx(board()::cursor)).hasToString("j1");
    click("a1 d1 a3 c3 h2 h4 e7 e8");
    eventually(
        () ->
            assertThat(view().moves())
                .map(MoveView::text)
                .containsExactly("a1-d1", "a3-c3", "h2-h4", "e7-e8", "?", "?", "?", "?"));
    for (int shot = 0; !isOver(); shot++) {
      click(new Cell(9 + shot % 8, shot / 8).toString());
      awaitOwnTurn();
    }
    assertThat(isOver()).isTrue();
  }

  @Test
  void twoPeopleAndTwoComputersPlayTrails() throws IOException {
    dealExample("trails", "size=6", PERSON, COMPUTER, PERSON, COMPUTER);
    playFirstMovesToTheEnd();
    assertThat(isOver()).isTrue();
    assertThat(view().moves()).map(MoveView::seat).contains(0, 1, 2, 3);
  }

  @Test
  void aNonogramIsFilledBesideItsClues() throws IOException {
    dealExample("nonogram", "level=1");
    click("b1 d1 a2 b2 c2 d2 e2 a3 b3 c3 d3 e3 b4 c4 d4 c5");
    assertThat(view().won()).isTrue();
  }

  @Test
  void sokobanIsWonByArrows() throws IOException {
    dealExample("sokoban", "level=1");
    type(
        KeyCode.DOWN,
        KeyCode.RIGHT,
        KeyCode.RIGHT,
        KeyCode.RIGHT,
        KeyCode.UP,
        KeyCode.UP,
        KeyCode.LEFT,
        KeyCode.LEFT,
        KeyCode.DOWN,
        KeyCode.LEFT,
        KeyCode.DOWN,
        KeyCode.RIGHT);
    assertThat(view().won()).isTrue();
  }

  @Test
  void ticTacToeLoadsFromAJarAndTwoPeoplePlayItAcrossARestart() throws Exception {
    TestPlugins.example("tic-tac-toe", folder.resolve("plugins"));
    openPicker();
    choose("#card-tictactoe");

    seatAPerson(1);
    choose("#field-more");
    fill("#field-name-0", "Crosspatch");
    choose("#setup-start");
    eventually(() -> assertThat(text("#headline")).isEqualTo("Crosspatch to move"));
    click("a1");
    close();
    openPicker();
    choose("#continue-tictactoe");
    eventually(() -> assertThat(text("#headline")).isEqualTo("Player 2 to move"));
    click("a2 b1 b2 c1");
    assertThat(text("#headline")).isEqualTo("Crosspatch wins!");
    assertThat(text("#notice")).isEqualTo("Three in a row.");
  }

  @Test
  void inConnectFourAnyCellOfAColumnDropsADisc() throws Exception {
    dealExample("connect-four", "");
    hover("d1");
    assertThat(marked(Mark.PREVIEW)).containsExactly("d6");
    click("d1 e3 d6 e1 d2 e2 d4");
    assertThat(played()).isEqualTo("d6 e6 d5 e5 d4 e4 d3");
    assertThat(text("#headline")).isEqualTo("Red wins!");
  }

  @Test
  void connectFourGetsTheStudyBoardWithNoCodeForIt() throws Exception {
    TestPlugins.example("connect-four", folder.resolve("plugins"));
    openPicker();
    choose("#card-connectfour");
    choose("#setup-position");

    choose("#action-choose-tile-2");
    click("a1");
    eventually(
        () -> assertThat(text("#study-notice")).isEqualTo("The disc on a1 hangs in the air."));
    click("a1 c5 d5");
    choose("#action-choose-tile-1");
    click("c6 d6");
    eventually(() -> assertThat(text("#study-notice")).startsWith("The position is valid."));
    choose("#action-study-position");
    choose("#action-engine");

    eventually(() -> assertThat(view().study().engine().standing()).isEqualTo(1));
    assertThat(view().study().engine().lines().get(0).move()).isIn("b6", "e6");
  }

  @Test
  void in2048ArrowsButtonsAndSwipesAreTheMoves() throws Exception {
    dealExample("2048", "goal=4");
    choose("#action-move-up");
    mouse(point("b2"), hand -> hand.mousePress(MouseButton.PRIMARY));
    mouse(point("b3"), hand -> hand.mouseRelease(MouseButton.PRIMARY));
    assertThat(played()).isEqualTo("up down");
    for (int round = 0; round < 50 && !isOver(); round++) {
      type(KeyCode.LEFT, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.UP);
    }
    assertThat(text("#headline")).isEqualTo("Congratulations!");
  }
}
