package org.gridhall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.session.Help;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Row;
import org.gridhall.core.Game;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;
import org.junit.jupiter.api.Test;

/**
 * A result is unassisted only on a deal that this profile dealt itself, or the day's puzzle, at the
 * first attempt.
 */
class RankingTest extends AppFixture {
  private static final Map<String, String> AGAINST_COMPUTER =
      Map.of("seat.1", "random", "option.width", "3", "option.height", "1");
  private static final LocalDate TODAY = LocalDate.of(2027, 3, 1);

  @Test
  void aFreshDealPlayedAloneIsARecord() {
    TestScreen screen = start(new Fill(), Map.of()).press(Sessions.ALL_MOVES);
    assertThat(finished("fill")).singleElement().matches(ListedGame::isRanked);
    assertThat(screen.view().standing().words()).isEqualTo("A new record!");
    assertThat(screen.view().figures())
        .contains(new Row(Text.of("play.best"), Text.of("play.number", 6)));
  }

  @Test
  void aTypedPositionIsRankedApartAlsoByWayOfItsShareCode() {
    Game<?> game = catalog.get("minesweeper");
    String field =
        String.join("/", Collections.nCopies(3, "*".repeat(30)))
            + "/"
            + "*".repeat(9)
            + ".".repeat(21)
            + ("/" + ".".repeat(30)).repeat(12);
    String code = ShareCode.of(Start.read(game, field, Map.of(), 0));

    TestScreen screen = soon(open(code, "minesweeper").press("z16"));

    assertThat(screen.view().won()).isTrue();
    assertThat(screen.view().record()).isFalse();
    assertThat(screen.view().standing().words()).contains("with help (a given position)");
    assertThat(finished("minesweeper")).singleElement().matches(result -> !result.isRanked());
  }

  @Test
  void hintsStayWithTheDealThroughARestart() {
    TestScreen screen =
        soon(start(new Duel(), AGAINST_COMPUTER).act(ActionId.HINT)).act(ActionId.RESTART);
    win(screen);
    assertThat(finished("fill"))
        .singleElement()
        .satisfies(result -> assertThat(result.helps()).contains(Help.HINT));
  }

  @Test
  void hintsStayWithTheDealThroughAnEarlierSave() {
    TestScreen screen = start(new Duel(), AGAINST_COMPUTER);
    String earlier = saveOf(screen);
    soon(screen.act(ActionId.HINT)).act(ActionId.HINT).leave();
    endProgram();
    startProgram();

    win(open(earlier, "fill"));

    assertThat(finished("fill"))
        .singleElement()
        .satisfies(result -> assertThat(result.helps()).contains(Help.HINT, Help.SEEN));
  }

  @Test
  void aNewGameStartsClean() {
    win(soon(soon(start(new Duel(), AGAINST_COMPUTER).act(ActionId.HINT)).act(ActionId.NEW)));
    assertThat(finished("fill")).singleElement().matches(ListedGame::isRanked);
  }

  @Test
  void aSeedReplayedWithAnotherFirstClickIsNoFirstAttempt() {
    GameList seeded =
        games.list(
            List.of(GameSource.deal(catalog.get("minesweeper")).under(Map.of("mines", "80"), 5)));
    soon(connect(games.open(seeded, 0)).press("a1")).leave();
    soon(connect(games.open(seeded, 0)).press("e5")).leave();
    assertThat(finished("minesweeper"))
        .extracting(ListedGame::helps)
        .containsExactlyInAnyOrder(Set.of(), Set.of(Help.SEEN));
  }

  @Test
  void aSaveFromElsewhereIsAGivenPosition() {
    install(new Fill());
    open(new String(Sessions.saved("elsewhere", "a1").toBytes(), StandardCharsets.UTF_8), "fill")
        .press("b1 c1 a2 b2 c2");
    assertThat(finished("fill"))
        .singleElement()
        .satisfies(result -> assertThat(result.helps()).containsExactly(Help.IMPORTED));
  }

  @Test
  void theLatestSaveOfOnesOwnGameContinuesIt() {
    TestScreen first = start(new Fill(), Map.of()).press("a1");
    String latest = saveOf(first);
    first.leave();

    TestScreen again = open(latest, "fill").press("b1 c1 a2 b2 c2");

    assertThat(again.view().ref()).isEqualTo(first.view().ref());
    assertThat(finished("fill")).singleElement().matches(ListedGame::isRanked);
  }

  @Test
  void theDailyPuzzleIsContinuedEvenOnceShelvedAndRankedOnlyOnce() {
    install(new Fill());
    TestScreen begun = connect(games.daily("fill", TODAY)).press("a1");
    assertThat(begun.view().subtitle().words()).isEqualTo("Daily puzzle, Mar 1, 2027");
    begun.leave();
    start("fill", Map.of("option.width", "4")).leave();

    TestScreen again = connect(games.daily("fill", TODAY));
    assertThat(again.moves()).isEqualTo("a1");
    again.press("b1 c1 a2 b2 c2").leave();
    connect(games.daily("fill", TODAY)).press(Sessions.ALL_MOVES);

    assertThat(finished("fill"))
        .extracting(ListedGame::isRanked)
        .containsExactlyInAnyOrder(true, false);
  }

  @Test
  void reviewingAGameInPlayCountsAsHelp() {
    start(new Fill(), Map.of())
        .press("a1")
        .act(ActionId.REVIEW)
        .act(ActionId.LEAVE_REVIEW)
        .press("b1 c1 a2 b2 c2");
    assertThat(finished("fill"))
        .singleElement()
        .satisfies(result -> assertThat(result.helps()).containsExactly(Help.HINT));
  }

  private void win(TestScreen screen) {
    screen.press("a1");
    time.pass(600);
    screen.press("b1 c1");
    assertThat(screen.view().won()).isTrue();
  }
}
