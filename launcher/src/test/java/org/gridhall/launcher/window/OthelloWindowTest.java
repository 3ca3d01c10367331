package org.gridhall.launcher.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import javafx.scene.input.KeyCode;
import org.gridhall.app.session.Player;
import org.gridhall.core.Level;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class OthelloWindowTest extends WindowTest {
  private static final String TO_A_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";

  @Test
  void theStartShowsLegalMovesCountsAndWhatAMoveWouldFlip() {
    deal("othello", "", 1);
    assertThat(marked(Mark.LEGAL)).containsExactlyInAnyOrder("d3", "c4", "f5", "e6");
    hover("d3");
    assertThat(marked(Mark.PREVIEW)).contains("d4");
    click("d3");
    assertThat(marked(Mark.LAST_MOVE)).containsExactly("d3");
    assertThat(text("#score-0") + ":" + text("#score-1")).isEqualTo("4:1");
    assertThat(text("#headline")).isEqualTo("White to move");
  }

  @Test
  void aForcedPassIsPlayedAndAnnounced() {
    deal("othello", "", 1);
    click(TO_A_PASS);
    assertThat(text("#notice")).isEqualTo("Black has no move and passes.");
    assertThat(marked(Mark.LEGAL)).containsExactlyInAnyOrder("e3", "f6");
    assertThat(marked(Mark.LAST_MOVE)).containsExactly("c1");
  }

  @Test
  void afterAPassTheComputerMovesAgainAndUndoReturnsToTheLastRealChoice() {
    deal("othello", "", 1);
    click(TO_A_PASS);
    reseat(Player.person("Black"), Player.computer(Level.EASY));
    eventually(() -> assertThat(played()).matches(TO_A_PASS + " pass (e3|f6).*"));
    choose("#action-undo");
    assertThat(played()).isEqualTo("d3 c3 b3 b2 f5 a3");
  }

  @Test
  void aGameIsPlayedToTheEndAgainstTheComputer() {
    deal("othello", "width=4 height=4", 1, Player.computer(Level.EASY), Player.person("White"));
    playFirstMovesToTheEnd();
    assertThat(text("#headline")).isIn("You win!", "Computer wins!", "A draw");
    choose("#action-again");
    eventually(() -> assertThat(text("#headline")).isEqualTo("Your move"));
    assertThat(played()).isEmpty();
  }

  @Test
  void theKeyboardIsBackOnTheBoardAfterTheRulesOrAMenu() {
    deal("othello", "", 1);
    choose("#rules");
    choose("#close");
    assertThat(focused()).isEqualTo("board");
    menu("#action-copy-code");
    assertThat(focused()).isEqualTo("board");
  }

  @Test
  void resigningAsksFirst() {
    deal("othello", "", 1, Player.person("Black"), Player.computer(Level.EASY));
    menu("#action-resign");
    assertThat(isOver()).isFalse();
    choose("#action-resign-confirmed");
    assertThat(text("#headline")).isEqualTo("Computer wins!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"N", "Z", "W"})
  void newUndoAndBackStopTheComputer(String shortcut) {
    deal("othello", "", 1, Player.person("Black"), Player.computer(Level.BEST));

    click("d3");
    chord(KeyCode.CONTROL, KeyCode.valueOf(shortcut));

    eventually(() -> assertThat(isSearching()).isFalse());
    assertThat(shows("#picker") || played().isEmpty()).isTrue();
  }

  private static boolean isSearching() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().startsWith("org.gridhall.othello."));
  }

  @Test
  void aBalancedGameBeginsByTellingItsOpening() {
    deal("othello", "opening=balanced", 1);
    assertThat(text("#notice")).matches("The game begins after the opening f5( [a-h][1-8]){7}\\.");
    assertThat(text("#score-0") + ":" + text("#score-1")).isEqualTo("5:7");
  }
}
