package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Cell;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Test;

class ReviewTest extends AppFixture {
  private static final String OPENING = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20";

  @Test
  void aSaveAndAnExportHoldTheWholeGameWhereverTheReviewStands() {
    TestScreen screen =
        start("checkers", TWO_PEOPLE).play(OPENING).act(ActionId.RESIGN, Command.Do.CONFIRMED);
    screen.act(ActionId.REVIEW).send(new Command.GoTo(4));
    assertThat(screen.view().study().place().words()).isEqualTo("Move 2 of 4");
    assertThat(screen.view().action(ActionId.SAVE).orElseThrow().keys()).contains("Ctrl+S");

    SavedGame saved = SavedGame.parse(saveOf(screen));
    assertThat(String.join(" ", saved.moves())).isEqualTo(OPENING);
    assertThat(saved.played()).isEqualTo(8);
    String pdn = screen.act(ActionId.EXPORT, "pdn").last(Event.File.class).text();
    assertThat(open(pdn, "checkers").moves()).isEqualTo(OPENING);
  }

  @Test
  void aFinishedOthelloGameIsDownloadedWithItsNamesAndResult() {
    TestScreen screen =
        start("othello", TWO_PEOPLE).play("f5 d6").act(ActionId.RESIGN, Command.Do.CONFIRMED);

    GameView opened =
        open(screen.send(new Command.Download()).last(Event.File.class).text(), "othello").view();

    assertThat(opened.players())
        .extracting(player -> player.name().words())
        .containsExactly("Ann", "Bob");
    assertThat(opened.facts().winner()).isEqualTo(1);
  }

  @Test
  void judgingCanBeStoppedAndTakenUpAgain() {
    TestScreen screen =
        start(new Duel(), TWO_PEOPLE)
            .press(Sessions.ALL_MOVES)
            .act(ActionId.REVIEW)
            .act(ActionId.JUDGE);
    assertThat(soon(screen).view().study().review().progress().words()).isEqualTo("Judged 0%");

    soon(screen.act(ActionId.JUDGE));
    assertThat(screen.view().study().review().graph()).hasSize(7);
    assertThat(screen.can(ActionId.JUDGE)).isFalse();
    assertThat(screen.headline()).isEqualTo("Won by Bob");
    assertThat(screen.notice()).contains("North: No mistakes");
  }

  @Test
  void steppingAndTryingMovesLeaveTheGameAlone() {
    TestScreen screen =
        start(new Fill(), Map.of()).press("a1 b1 c1").act(ActionId.UNDO).act(ActionId.REVIEW);
    assertThat(screen.moves()).isEqualTo("a1 b1");

    screen.act(ActionId.PREVIOUS_MOVE);
    assertThat(screen.view().board().marks().get(Mark.PLAYED)).containsExactly(Cell.parse("a1"));
    assertThat(screen.view().figures().get(0).value().words()).isEqualTo("1");

    assertThat(screen.press("c2").act(ActionId.LEAVE_REVIEW).act(ActionId.REDO).moves())
        .isEqualTo("a1 b1 c1");
  }

  @Test
  void tryingAgainFromAPositionIsAnotherGameRankedApart() {
    TestScreen screen = start(new Fill(), Map.of()).press(Sessions.ALL_MOVES).act(ActionId.REVIEW);
    screen.send(new Command.GoTo(4)).act(ActionId.TRY_FROM_HERE).press("c2 b2");
    assertThat(finished("fill"))
        .extracting(ListedGame::isRanked)
        .containsExactlyInAnyOrder(true, false);
  }
}
