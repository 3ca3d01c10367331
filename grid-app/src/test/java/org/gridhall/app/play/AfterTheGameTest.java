package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.menu.DailiesView;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.core.Board;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.paint.BoardDrawing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays, targets, statistics, dailies and the next game. */
class AfterTheGameTest extends AppFixture {
  private static final LocalDate TODAY = LocalDate.of(2030, 1, 31);
  private static final String MINES = "..../..../...*/....";

  @Test
  void aReplayTakesAsLongAsTheGameDidAndChangesNothing() {
    TestScreen screen = start(new Fill(), Map.of());
    for (String cell : Sessions.ALL_MOVES.split(" ", -1)) {
      time.pass(2000);
      screen.press(cell);
    }
    BoardDrawing end = screen.view().board().drawing();

    screen.act(ActionId.REPLAY);
    time.pass(500 + 3999);
    assertThat(screen.view().board().lastMove().cells()).hasToString("[a1]");
    time.pass(1);
    assertThat(screen.view().board().lastMove().cells()).hasToString("[b1]");
    assertThat(screen.view().clock().millis()).isEqualTo(4000);
    assertThat(screen.act(ActionId.STOP_REPLAY).view().board().drawing()).isEqualTo(end);
    assertThat(connect(menus.history("fill", "").entries().get(0).ref()).can(ActionId.REPLAY))
        .isTrue();
  }

  @Test
  void theSolversScoreIsATargetAndItsLineCanBeWatched() {
    TestScreen screen = open("ab/ba/aa", "samegame");
    screen.play("a3");
    while (!screen.view().facts().over()) {
      soon(screen.act(ActionId.HINT)).act(ActionId.HINT);
    }
    String target = figure(soon(screen), "Solver");

    screen.act(ActionId.SOLVERS_LINE);
    assertThat(figure(screen, "Score")).isEqualTo("0");
    time.pass(2000);
    assertThat(figure(screen, "Score")).isEqualTo(target);
  }

  @Test
  void oneClickIsAPreference() {
    TestScreen screen = open("aab/bba", "samegame").press("a1");
    assertThat(screen.moves()).isEmpty();

    assertThat(screen.act(ActionId.DISMISS).act(ActionId.PREFER, "oneclick=on").press("a1").moves())
        .isEqualTo("a1");
  }

  @Test
  void everyClickCountsAgainstTheEfficiency() {
    TestScreen screen = open(MINES, "minesweeper").play("flag:d3");
    time.pass(2000);
    screen.press("d3 a1 d4");

    assertThat(screen.view().won()).isTrue();
    assertThat(List.of(figure(screen, "Clicks"), figure(screen, "Efficiency")))
        .containsExactly("4", "50%");
    assertThat(menus.history("minesweeper", "").entries().get(0).line().words())
        .contains("4 clicks, 50% efficiency, 1.00 3BV/s");
    assertThat(screen.view().action(ActionId.NEW).orElseThrow().keys()).contains("N");
  }

  @Test
  void aPuzzleThatIsLeftForAnotherCountsAsLost() {
    TestScreen screen = start(new Fill(), Map.of()).press(Sessions.ALL_MOVES);
    time.pass(0);
    soon(soon(screen.act(ActionId.AGAIN)).press("a1").act(ActionId.NEW));

    assertThat(menus.history("fill", "").totals())
        .extracting(row -> row.value().words())
        .containsExactly("2", "50%", "0", "1");
  }

  @Test
  void threeWinsInARowSuggestTheNextLevel() {
    TestScreen screen =
        start(
            new Duel() {
              @Override
              public Status status(Board<Spot> board) {
                return board.count(Spot.STONE::equals) > 0 ? Status.won(0) : Status.turn(0);
              }

              @Override
              public List<Move> moves(Board<Spot> board) {
                return status(board).isOver() ? List.of() : super.moves(board);
              }
            },
            Map.of());
    for (int win = 1; win < 3; win++) {
      assertThat(screen.press("a1").can(ActionId.STRONGER)).isFalse();
      soon(screen.act(ActionId.NEW));
    }
    soon(screen.press("a1").act(ActionId.STRONGER, "medium"));

    assertThat(screen.view().players().get(1).level()).isEqualTo(Level.MEDIUM);
    assertThat(menus.setup("fill").state()).containsEntry("seat.1", "medium");
  }

  @ParameterizedTest
  @ValueSource(strings = {"othello", "checkers"})
  void aRematchHasTheSameOpeningWithTheSidesChanged(String game) {
    Map<String, String> form = new TreeMap<>(TWO_PEOPLE);
    form.put("option.opening", "balanced");
    TestScreen screen = start(game, form);
    SavedGame first = SavedGame.parse(saveOf(screen));
    soon(screen.act(ActionId.RESIGN, Command.Do.CONFIRMED).act(ActionId.AGAIN));
    SavedGame second = SavedGame.parse(saveOf(screen));

    assertThat(second.start()).isEqualTo(first.start());
    assertThat(second.players()).extracting(SavedGame.Seat::name).containsExactly("Bob", "Ann");
    assertThat(second.helps()).isEmpty();
  }

  @Test
  void aDayThatIsCaughtUpMendsTheStreak() {
    install(new Fill());
    Stream.of(1, 3)
        .forEach(
            ago ->
                connect(games.daily("fill", TODAY.minusDays(ago)))
                    .press(Sessions.ALL_MOVES)
                    .leave());
    assertThat(menus.dailies(TODAY, 4).streak()).hasToString("1 day in a row");

    TestScreen screen = connect(games.daily("fill", TODAY.minusDays(2))).press(Sessions.ALL_MOVES);
    DailiesView dailies = menus.dailies(TODAY, 4);
    assertThat(dailies.streak()).hasToString("3 days in a row");
    assertThat(dailies.games()).hasSize(8);
    assertThat(dailies.days())
        .extracting(day -> day.entries().stream().filter(DailiesView.Entry::solved).count())
        .containsExactly(0L, 1L, 1L, 1L);
    assertThat(screen.act(ActionId.COPY_RESULT).last(Event.Copy.class).text().words())
        .isEqualTo("Gridhall Fill, daily 2030-01-29 · 6 points · with a deal seen before");
  }

  @ParameterizedTest
  @ValueSource(strings = {"chomp", "othello", "checkers"})
  void aDailyProblemIsWonAgainstTheBestAndIsNoGameOfTheTally(String game) {
    TestScreen screen = connect(games.daily(game, TODAY));
    assertThat(screen.notice()).startsWith("You can force a win");
    for (int move = 0; move < 20 && !screen.view().facts().over(); move++) {
      soon(screen.act(ActionId.HINT)).act(ActionId.HINT);
      time.pass(2000);
    }

    assertThat(screen.act(ActionId.COPY_RESULT).last(Event.Copy.class).text().words())
        .endsWith("found the win · with hints");
    assertThat(menus.history(game, "").rankings()).isEmpty();
  }

  private static String figure(TestScreen screen, String label) {
    return screen.view().figures().stream()
        .filter(row -> row.label().words().equals(label))
        .findAny()
        .orElseThrow()
        .value()
        .words();
  }

  @Test
  void aWinByHintsHasNoEfficiency() {
    TestScreen screen = open(MINES, "minesweeper");
    for (int presses = 0; presses < 20 && !screen.view().won(); presses++) {
      soon(screen.act(ActionId.HINT));
    }

    assertThat(screen.view().won()).isTrue();
    assertThat(screen.view().figures())
        .extracting(row -> row.label().words())
        .contains("3BV")
        .doesNotContain("Efficiency");
  }
}
