package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.fixture.Trio;
import org.gridhall.app.profile.Results;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.junit.jupiter.api.Test;

/** Among three seats or more, a result is a place for each. */
class PlacesTest extends AppFixture {
  @Test
  void eachPlayersPlaceIsShown() {
    TestScreen screen = finish(2, 3, 1);

    assertThat(screen.view().players())
        .extracting(player -> player.caption().words())
        .containsExactly("Red · 2nd place", "Green · easy · 1st place", "Blue · easy · 3rd place");
  }

  @Test
  void whoComesBehindTwoWhoShareTheLeadHasLost() {
    TestScreen screen = finish(1, 2, 2);

    assertThat(screen.headline()).isEqualTo("First place is shared by Green and Blue");
    assertThat(screen.act(ActionId.REVIEW).headline())
        .isEqualTo("First place is shared by Green and Blue");
    Results results = new Results(finished("fill"));
    assertThat(results.draws()).isZero();
    assertThat(results.losses()).isOne();
    assertThat(menus.history("fill", "").entries().get(0).line().words()).contains("Lost");
  }

  @Test
  void oneOfSeveralComputersWinsUnderItsSidesName() {
    TestScreen screen = finish(2, 3, 1);

    assertThat(screen.headline()).isEqualTo("Green wins!");
    assertThat(screen.act(ActionId.REVIEW).headline()).isEqualTo("Won by Green");
  }

  @Test
  void whoSharesTheLeadHasDrawn() {
    assertThat(finish(2, 2, 1).headline()).isEqualTo("First place is shared by Red and Green");
    assertThat(new Results(finished("fill")).draws()).isOne();
  }

  @Test
  void whoResignsAmongThreeComesLast() {
    TestScreen screen = start(new Trio(), Map.of()).act(ActionId.RESIGN);
    assertThat(screen.last(Event.Ask.class).text().words()).endsWith("you come last.");

    screen.act(ActionId.RESIGN, Command.Do.CONFIRMED);
    assertThat(screen.headline()).isEqualTo("First place is shared by Green and Blue");
    assertThat(new Results(finished("fill")).losses()).isOne();
  }

  @Test
  void ifAllAreLevelItIsADraw() {
    assertThat(finish(1, 1, 1).headline()).isEqualTo("A draw");
  }

  /** Plays against two computers a game that its first move ends. */
  private TestScreen finish(int... merits) {
    Fill game =
        new Fill() {
          @Override
          public About about() {
            return super.about().withSeats("Red", "Green", "Blue");
          }

          @Override
          public Status status(Board<Spot> board) {
            return board.count(Spot.STONE::equals) > 0 ? Status.ranked(merits) : Status.turn(0);
          }
        };
    return start(game, Map.of()).press("a1");
  }
}
