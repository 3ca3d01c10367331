package org.gridhall.app.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.WholeGame;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionEditorTest extends AppFixture {
  @Test
  void aPuzzleIsTypedInAndPlayedWithHints() {
    TestScreen screen =
        connect(games.setUp("takuzu", Map.of("option.size", "4"))).press("a1 d4 d4");
    screen
        .send(new Command.Key(Cell.parse("b1"), "1"))
        .act(ActionId.CHOOSE_TILE, "2")
        .press("a3")
        .send(new Command.Paint(Cell.parse("b3")));

    assertThat(soon(screen).notice()).contains("several solutions");
    screen.leave();
    TestScreen again = connect(screen.view().ref()).act(ActionId.PLAY_POSITION);

    assertThat(SavedGame.parse(saveOf(again)).start()).isEqualTo("11../..../00../....");
    assertThat(soon(again.act(ActionId.HINT)).view().notice().kind()).isEqualTo(Notice.Kind.HINT);
  }

  @Test
  void aRefusedPositionSaysWhyAndLeadsNowhere() {
    TestScreen screen =
        soon(connect(games.setUp("checkers", Map.of())).act(ActionId.CLEAR_BOARD).press("a8"));

    assertThat(screen.notice()).contains("uncrowned on its crowning row");
    assertThat(screen.can(ActionId.PLAY_POSITION) || screen.can(ActionId.STUDY_POSITION)).isFalse();
  }

  @Test
  void aPositionIsSharedStudiedAndPlayedAgainstTheComputerWithItsSideToMove() {
    TestScreen screen =
        connect(games.setUp("checkers", Map.of())).act(ActionId.CLEAR_BOARD).press("b1");
    soon(screen.act(ActionId.CHOOSE_TILE, "4").press("a8").act(ActionId.SIDE_TO_MOVE, "1"));

    String code = screen.act(ActionId.COPY_CODE).last(Event.Copy.class).text().words();
    assertThat(SavedGame.parse(saveOf(open(code, "checkers"))).start()).isEqualTo("W:WK29:B1");

    assertThat(screen.act(ActionId.STUDY_POSITION).headline()).isEqualTo("White to move");
    assertThat(profile.list("checkers", SaveState.STUDIED).join()).hasSize(1);
    assertThat(screen.act(ActionId.PLAY_POSITION).view().players())
        .extracting(player -> player.level() == null)
        .containsExactly(false, true);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"takuzu", "chomp", "samegame", "othello", "noahsark", "checkers", "minesweeper"})
  void everyGamesOwnStartIsAccepted(String game) {
    TestScreen screen = connect(games.study(game, WholeGame.FORMS.get(game))).act(ActionId.SET_UP);

    assertThat(soon(screen).view().notice().kind()).as(screen.notice()).isEqualTo(Notice.Kind.NEWS);
    assertThat(screen.view().study().palette()).hasSizeGreaterThan(1);
    assertThat(screen.act(ActionId.STUDY_POSITION).view().board().mayMove()).isTrue();
  }
}
