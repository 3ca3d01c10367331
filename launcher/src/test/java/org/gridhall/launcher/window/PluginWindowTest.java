package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import javafx.scene.control.ChoiceBox;
import org.junit.jupiter.api.Test;

class PluginWindowTest extends WindowTest {
  @Test
  void ticTacToeLoadsFromAJarAndTwoPeoplePlayIt() throws Exception {
    Examples.install("tic-tac-toe", folder);
    openPicker();
    choose("#card-tictactoe");

    fx(() -> ((ChoiceBox<?>) stage.getScene().lookup("#seat-1")).getSelectionModel().selectFirst());
    fill("#name-0", "Crosspatch");
    choose("#menu-start");
    eventually(() -> assertThat(text("#headline")).isEqualTo("Crosspatch to move"));
    click("a1");
    assertThat(text("#headline")).isEqualTo("Player 2 to move");
    click("a2 b1 b2 c1");
    assertThat(text("#headline")).isEqualTo("Crosspatch wins!");
    assertThat(text("#notice")).isEqualTo("Three in a row.");
  }

  @Test
  void aBadJarIsListedWithItsReasonAndTheGamesStillStart() throws Exception {
    Files.createFile(Files.createDirectories(folder.resolve("plugins")).resolve("empty.jar"));
    openPicker();
    assertThat(text(".problem")).contains("empty.jar", "not a jar");
    choose("#card-takuzu");
    choose("#menu-start");
    eventually(() -> assertThat(shows("#board")).isTrue());
  }
}
