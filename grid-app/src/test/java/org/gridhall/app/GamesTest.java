package org.gridhall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.menu.HistoryView;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameRef;
import org.gridhall.core.Board;
import org.gridhall.core.Move;
import org.gridhall.core.View;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

class GamesTest extends AppFixture {
  @Test
  void aResultThatTheDiskRefusesIsShownAsPendingAndWrittenAtExit() throws IOException {
    Path obstacle = Files.createFile(folder.resolve("finished"));
    TestScreen screen = start(new Fill(), Map.of()).press(Sessions.ALL_MOVES);
    assertThat(screen.view().warning().words()).startsWith("Not saved yet");

    Files.delete(obstacle);
    profile.close();

    assertThat(screen.view().warning().isEmpty()).isTrue();
    startProgram();
    assertThat(finished("fill")).singleElement().matches(ListedGame::isRanked);
  }

  @Test
  void newPushesAGameAsideAndItCanBeHadBack() {
    TestScreen screen = start(new Fill(), Map.of()).press("a1 b1");
    GameRef first = screen.view().ref();

    soon(screen.act(ActionId.NEW));
    assertThat(screen.moves()).isEmpty();
    assertThat(menus.history("fill", "").entries())
        .extracting(HistoryView.Entry::ref)
        .contains(first);

    screen.act(ActionId.PREVIOUS_GAME);
    assertThat(screen.view().ref()).isEqualTo(first);
    assertThat(screen.moves()).isEqualTo("a1 b1");
  }

  @Test
  void playingAgainLeavesTheFinishedGameInTheHistoryToReview() {
    TestScreen screen = start(new Fill(), Map.of()).press(Sessions.ALL_MOVES);
    GameRef first = screen.view().ref();
    soon(screen.act(ActionId.AGAIN));

    HistoryView.Entry entry =
        menus.history("fill", "").entries().stream()
            .filter(HistoryView.Entry::finished)
            .findAny()
            .orElseThrow();
    for (GameRef ref : List.of(first, entry.ref())) {
      TestScreen past = connect(ref);
      assertThat(past.view().list().current()).isEqualTo(6);
      assertThat(past.can(ActionId.LEAVE_REVIEW)).isFalse();
      past.act(ActionId.UNDO).leave();
    }
    assertThat(finished("fill")).singleElement().matches(ListedGame::isRanked);
  }

  @Test
  void aGameThatHasJustEndedComesBackWithItsResult() {
    TestScreen screen = start(new Fill(), Map.of()).press(Sessions.ALL_MOVES);
    screen.leave();
    TestScreen again = connect(screen.view().ref());
    assertThat(again.can(ActionId.AGAIN)).isTrue();
    assertThat(again.view().record()).isTrue();
  }

  @Test
  void twoScreensOnOneGamePlayItTogether() {
    TestScreen one = start(new Fill(), Map.of()).press("a1");
    TestScreen other = connect(one.view().ref()).press("b1");
    other.leave();
    assertThat(one.press("c1").moves()).isEqualTo("a1 b1 c1");
    one.leave();
    assertThat(games.isIdle()).isTrue();
  }

  @Test
  void aGameThatIsTakenBackFromAnotherScreenIsClosedThere() {
    TestScreen one = start(new Fill(), Map.of()).press("a1");
    GameRef first = one.view().ref();
    soon(one.act(ActionId.NEW));
    TestScreen other = connect(first).press("b1");

    one.act(ActionId.PREVIOUS_GAME);

    assertThat(other.events(Event.Closed.class)).hasSize(1);
    assertThat(one.moves()).isEqualTo("a1 b1");
  }

  @Test
  void anUnknownGameIsRefusedInWords() {
    assertThatThrownBy(() -> connect(new GameRef("othello", "../x")))
        .hasMessage("That game is not here any more.");
  }

  @Test
  void aReloadedPluginReplaysAsMuchAsItAccepts() {
    TestScreen screen = start(new Fill(), Map.of()).press("a1 b1 c1");
    screen.leave();
    install(
        new Fill() {
          @Override
          public List<Move> moves(Board<Spot> board) {
            return super.moves(board).stream()
                .filter(move -> !move.toString().equals("c1"))
                .toList();
          }
        });

    Games.Replayed replayed = games.replay(screen.view().ref());

    assertThat(replayed.obstacle().words()).contains("c1");
    assertThat(connect(replayed.ref()).moves()).isEqualTo("a1 b1");
  }

  @Test
  void aPreferenceIsKeptForTheNextGame() {
    TestScreen screen = start("takuzu", Map.of());
    assertThat(screen.can(ActionId.CHECK)).isFalse();
    screen.act(ActionId.PREFER, View.SHOW_MISTAKES.key() + "=off").leave();
    assertThat(start("takuzu", Map.of()).act(ActionId.CHECK).notice())
        .isEqualTo("No rule is broken so far.");
  }
}
