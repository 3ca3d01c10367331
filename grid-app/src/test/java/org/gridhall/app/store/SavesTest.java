package org.gridhall.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.Sessions;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.core.Board;
import org.gridhall.core.Choices;
import org.gridhall.core.Deal;
import org.gridhall.core.Level;
import org.gridhall.core.Notation;
import org.gridhall.core.Timing;
import org.gridhall.engine.fixture.Dig;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.table.Ending;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.junit.jupiter.api.Test;

class SavesTest {
  private static class Unwritten extends Dig {
    @Override
    public Optional<Notation<Board<Spot>>> notation() {
      return Optional.empty();
    }
  }

  private static final class Hurried extends Fill {
    @Override
    public Timing timing(Choices choices) {
      return Timing.countdown(Duration.ofSeconds(60), 2);
    }
  }

  @Test
  void undoneMovesAndTheClockComeBack() {
    GameSession<?> session = Sessions.of(new Hurried(), "one", "a1");
    session.table().clock().setElapsed(Duration.ofSeconds(9));
    session.table().playAll("b1 c1");
    session.table().undo();
    session.table().clock().setElapsed(Duration.ofSeconds(25));

    Table<?> back = reopened(session).table();

    assertThat(back.record().mainLine()).isEqualTo(session.table().record().mainLine());
    assertThat(back.played()).hasSize(2);
    assertThat(back.clock().timeLeft()).contains(Duration.ofSeconds(35));
    assertThat(back.clock().isPaused()).isTrue();
  }

  @Test
  void aCountdownThatRanOutStaysLost() {
    GameSession<?> session = Sessions.of(new Hurried(), "one", "a1");
    session.table().clock().setElapsed(Duration.ofSeconds(61));
    session.table().checkTime();

    assertThat(reopened(session).table().ending()).contains(new Ending(Ending.Cause.TIME_UP, 0));
  }

  @Test
  void aMoveStampedWithTheLimitIsStillPlayed() {
    String text = text(Sessions.of(new Hurried(), "one", "a1")).replace("[ 0 ]", "[ 60000 ]");
    SavedGame saved = SavedGame.parse(text);

    assertThat(saved.times()).containsExactly(60_000L);
    assertThat(Saves.restore(saved, new Hurried()).table().played()).hasSize(1);
  }

  @Test
  void seatsMatchEndingHelpsAndTitleComeBack() {
    List<Player> players = List.of(Player.person("Zoë \"Z\""), Player.computer(Level.HARD));
    Seating seating = new Seating(players, 5, List.of(3, 1), 4, new TimeControl(3, 2));
    GameSession<?> session =
        new GameSession<>("one", Sessions.of(new Duel(), "x", "a1").table(), seating, "Cup");
    session.mark(Help.HINT).mark(Help.SEEN).table().end(new Ending(Ending.Cause.RESIGNED, 1));

    GameSession<?> back = reopened(session);

    assertThat(back.seating()).isEqualTo(seating);
    assertThat(back.table().ending()).isEqualTo(session.table().ending());
    assertThat(back.helps()).containsExactly(Help.HINT, Help.SEEN);
    assertThat(List.of(back.id(), back.title())).containsExactly("one", "Cup");
  }

  @Test
  void aWaitingDealComesBackBeforeAndAfterItsFirstMove() {
    for (Dig game : List.of(new Dig(), new Unwritten())) {
      GameSession<?> begun = Sessions.of(game, "one", "b2");
      Table<?> waiting = reopened(Sessions.of(game, "one", "")).table();
      assertThat(waiting.start().awaitsDeal()).isTrue();
      waiting.play("b2");

      assertThat(waiting.state()).isEqualTo(begun.table().state());
      assertThat(reopened(begun).table().start()).isEqualTo(begun.table().start());
    }
  }

  @Test
  void aGameWithoutNotationIsRefusedOnceItDealsDifferently() {
    SavedGame saved = SavedGame.parse(text(Sessions.of(new Unwritten(), "one", "")));
    Unwritten changed =
        new Unwritten() {
          @Override
          public Board<Spot> start(Deal deal) {
            return Board.filled(4, 4, Spot.EMPTY);
          }
        };

    assertThatThrownBy(() -> Saves.restore(saved, changed))
        .hasMessageContaining("deals differently");
  }

  private static String text(GameSession<?> session) {
    return new String(Saves.of(session, Sessions.NOON).toBytes(), StandardCharsets.UTF_8);
  }

  private static GameSession<?> reopened(GameSession<?> session) {
    return Saves.restore(SavedGame.parse(text(session)), session.table().game());
  }
}
