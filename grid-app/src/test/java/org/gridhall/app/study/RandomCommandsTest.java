package org.gridhall.app.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.fixture.AppFixture;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.view.Action;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameView;
import org.gridhall.core.Cell;
import org.gridhall.core.Options;
import org.gridhall.core.Press;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a screen is offered, and whatever else it sends, the study board stays whole. */
@Tag("long")
class RandomCommandsTest extends AppFixture {
  private static final Set<ActionId> LEFT_OUT =
      EnumSet.of(
          ActionId.EXPORT,
          ActionId.DELETE_STUDY,
          ActionId.WATCH_SOLVER,
          ActionId.NEW,
          ActionId.AGAIN);

  private final Random random = new Random(21);

  @ParameterizedTest
  @CsvSource({
    "chomp, width=4 height=3",
    "othello, width=4 height=4",
    "takuzu, size=4",
    "samegame, width=4 height=3 kinds=2",
    "noahsark, width=4 height=2 kinds=2",
    "minesweeper, width=4 height=4 mines=2"
  })
  void noCommandMakesItFail(String game, String options) {
    GameSource deal = GameSource.deal(catalog.get(game), "").under(Options.parse(options), 1);
    TestScreen screen = connect(games.open(games.list(List.of(deal)), 0));

    for (int step = 0; step < 300; step++) {
      screen.send(command(screen.view()));
      time.pass(random.nextInt(4) == 0 ? 700 : 0);
      assertThat(screen.events(Event.Failed.class))
          .extracting(failed -> failed.text().key())
          .doesNotContain("plugin.unexpected");
    }

    assertThat(screen.views()).anyMatch(view -> view.study() != null && view.list().current() > 0);
  }

  private Command command(GameView view) {
    // Mostly in the rows that every board has, so that moves of two presses come about too.
    Cell cell = new Cell(random.nextInt(4), random.nextInt(random.nextBoolean() ? 2 : 4));
    List<Action> actions =
        view.actions().stream()
            .filter(action -> action.enabled() && !LEFT_OUT.contains(action.id()))
            .toList();
    return switch (random.nextInt(12)) {
      case 0 -> new Command.GoTo(random.nextInt(9) - 1);
      case 1 -> new Command.Comment(random.nextInt(5), "a}\0\n");
      case 2 ->
          random.nextBoolean()
              ? new Command.PlayLine(cell.toString())
              : new Command.Play(cell + " 1. x");
      case 3 ->
          random.nextBoolean() ? new Command.Key(cell, "1") : new Command.Choose(cell, "flag");
      case 4 -> Command.Do.of(ActionId.REVIEW);
      case 5, 6, 7 -> actions.get(random.nextInt(actions.size())).command();
      default -> new Command.PressCell(cell, Press.PRIMARY);
    };
  }
}
