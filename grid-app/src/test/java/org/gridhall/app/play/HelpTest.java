package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.Notice;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.Mark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HelpTest extends AppFixture {
  private static final Map<String, String> SMALL = Map.of("option.size", "4");

  @Test
  void aSecondPressCancelsAHintThatIsBeingWorkedOut() {
    TestScreen screen = start("takuzu", SMALL).act(ActionId.HINT);
    assertThat(screen.view().action(ActionId.HINT).orElseThrow().label().words())
        .isEqualTo("Thinking… (cancel)");
    assertThat(soon(screen.act(ActionId.HINT)).view().notice().kind()).isEqualTo(Notice.Kind.NEWS);
    assertThat(SavedGame.parse(saveOf(screen)).helps()).isEmpty();
  }

  @Test
  void theSolverShowsEachReasonAndPlaysToTheEnd() {
    TestScreen screen = soon(start("takuzu", SMALL).act(ActionId.WATCH_SOLVER));
    assertThat(screen.view().notice().certain()).isTrue();
    assertThat(screen.moves()).isEmpty();
    time.pass(1400);
    assertThat(screen.view().moves()).hasSize(1);
    time.pass(60_000);
    assertThat(screen.view().won()).isTrue();
  }

  @Test
  void theSolverGoesOnAfterAFirstMoveThatDeals() {
    TestScreen screen = start("minesweeper", Map.of()).act(ActionId.WATCH_SOLVER);
    time.pass(120_000);
    assertThat(screen.view().won()).isTrue();
  }

  @ParameterizedTest
  @EnumSource(names = {"UNDO", "PAUSE", "DISMISS", "HINT"})
  void steppingInStopsTheSolver(ActionId id) {
    TestScreen screen = start("takuzu", SMALL).act(ActionId.WATCH_SOLVER);
    time.pass(1500);
    String moves = screen.act(id).act(ActionId.RESUME).moves();
    time.pass(60_000);
    assertThat(screen.moves()).isEqualTo(moves);
  }

  @Test
  void aMoveOfThePlayersStopsTheSolver() {
    TestScreen screen =
        open("11../..../..../....", "takuzu").press("c1").act(ActionId.WATCH_SOLVER);
    time.pass(0);
    screen.press("d4");
    time.pass(60_000);
    assertThat(screen.view().moves()).hasSize(2);
    assertThat(screen.view().action(ActionId.HINT).orElseThrow().label().words()).isEqualTo("Hint");
  }

  @Test
  void chancesFollowThePositionAndCountAsHelp() {
    TestScreen screen =
        start(
                "minesweeper",
                Map.of("option.width", "30", "option.height", "16", "option.mines", "99"))
            .act(ActionId.CHANCES);
    assertThat(soon(screen).view().board().chances()).isEmpty();
    assertThat(soon(screen.press("e5")).view().board().chances()).isNotEmpty();
    assertThat(SavedGame.parse(saveOf(screen)).helps()).containsExactly("hint");
    assertThat(screen.act(ActionId.CHANCES).view().board().chances()).isEmpty();
  }

  @Test
  void aMistakeWaitsAndIsNeverShownIfMendedInTime() {
    TestScreen screen = open("11../..../..../....", "takuzu").press("c1");
    time.pass(599);
    screen.press("c1");
    time.pass(5000);
    assertThat(screen.views()).noneMatch(view -> view.notice().kind() == Notice.Kind.MISTAKE);

    screen.press("c1 c1");
    time.pass(600);
    assertThat(screen.view().board().marks().get(Mark.MISTAKE)).contains(Cell.parse("c1"));
    assertThat(screen.last(Event.Sound.class).cue()).isEqualTo(Event.Cue.MISTAKE);
  }

  @Test
  void aRefusalOutlastsAPressThatDoesNothing() {
    TestScreen screen = start("checkers", TWO_PEOPLE).play("11-15 22-18").press("b3");
    String refusal = screen.notice();
    assertThat(screen.view().notice().kind()).isEqualTo(Notice.Kind.MISTAKE);
    assertThat(screen.press("a1").notice()).isEqualTo(refusal);
  }
}
