package org.gridhall.app.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.engine.fixture.Fill;
import org.junit.jupiter.api.Test;

class HistoryTest extends AppFixture {
  @Test
  void beforeTheFirstGameItSaysSo() {
    assertThat(menus.history("chomp", "").empty().words())
        .isEqualTo("You have not played Chomp yet.");
  }

  @Test
  void eachSetOfOptionsHasItsOwnTotalsRankingsAndChart() {
    start(new Fill(), Map.of("option.width", "1")).press("a1 a2").leave();
    start("fill", Map.of()).press(Sessions.ALL_MOVES).leave();
    start("fill", Map.of()).press(Sessions.ALL_MOVES).leave();

    HistoryView history = menus.history("fill", "height=2,width=3");

    assertThat(history.optionSets())
        .extracting(set -> set.label().words())
        .containsExactlyInAnyOrder("3 × 2", "1 × 2");
    assertThat(history.totals())
        .extracting(row -> row.value().words())
        .containsExactly("2", "100%", "2", "2");
    assertThat(history.rankings())
        .extracting(ranking -> ranking.title().words())
        .containsExactly("Top ten", "Top ten with help");
    assertThat(history.charts().get(0).values()).containsExactly(6.0, 6.0);
    assertThat(menus.history("fill", "height=2,width=1").entries())
        .singleElement()
        .satisfies(
            entry ->
                assertThat(entry.line().words()).matches("[A-Z][a-z]+ \\d+, \\d{4} · Won · 2"));
  }

  @Test
  void aFilesGamesAreSearchedWithoutCapitalsOrAccentsAndSorted() {
    GameList list =
        games.parse(
            """
        [Event "Open"] [Black "Zoë"] [White "Ann"] [Date "1999.01.02"] [Result "*"] 1. 11-15 *

        [Event "Cup"] [Black "Bob"] [White "Ann"] [Date "1987.05.06"] [Result "*"] 1. 9-13 *
        """,
            "checkers");

    assertThat(list.view("ann zoe", -1, false, 0, 10).entries())
        .extracting(GameListView.Entry::index)
        .containsExactly(0);
    assertThat(list.view("ann zoe", -1, false, 0, 10).count().words()).isEqualTo("1 of 2 games");
    assertThat(list.view("", 1, false, 0, 10).entries())
        .extracting(GameListView.Entry::index)
        .containsExactly(1, 0);
    assertThat(list.view("", 1, true, 1, 10).entries())
        .extracting(GameListView.Entry::index)
        .containsExactly(1);
    assertThat(connect(games.open(list, 1)).moves()).isEqualTo("9-13");
  }
}
