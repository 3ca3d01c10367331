package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.gridhall.engine.paint.Mark;
import org.gridhall.launcher.TestPlugins;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class PluginWindowTest extends WindowTest {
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
    TestPlugins.example("connect-four", folder.resolve("plugins"));
    deal("connectfour", "", 1);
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
    TestPlugins.example("2048", folder.resolve("plugins"));
    deal("2048", "goal=4", 1);
    choose("#action-move-up");
    mouse(point("b2"), hand -> hand.mousePress(MouseButton.PRIMARY));
    mouse(point("b3"), hand -> hand.mouseRelease(MouseButton.PRIMARY));
    assertThat(played()).isEqualTo("up down");
    for (int round = 0; round < 50 && !isOver(); round++) {
      type(KeyCode.LEFT, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.UP);
    }
    assertThat(text("#headline")).isEqualTo("Congratulations!");
  }

  @Test
  void aBadJarIsListedWithItsReasonAndTheGamesStillStart() throws Exception {
    Files.createFile(Files.createDirectories(folder.resolve("plugins")).resolve("empty.jar"));
    openPicker();
    assertThat(text(".problem")).contains("empty.jar", "not a jar");
    choose("#card-takuzu");
    choose("#setup-start");
    eventually(() -> assertThat(shows("#board")).isTrue());
  }
}
