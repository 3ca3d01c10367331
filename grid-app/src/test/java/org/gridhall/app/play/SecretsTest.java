package org.gridhall.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.app.fixture.Duel;
import org.gridhall.app.fixture.TestScreen;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Player;
import org.gridhall.app.session.Seating;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.MoveView;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.fixture.HiddenShips;
import org.gridhall.engine.fixture.Spot;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.junit.jupiter.api.Test;

class SecretsTest extends RoomFixture {
  @Test
  void twoHiddenFleetsLookTheSameUntilAShotTellsThemApart() {
    for (boolean seated : List.of(true, false)) {
      assertThat(seenOf("a1-b1 a3-b3", seated, "")).isEqualTo(seenOf("b2-c2 a3-b3", seated, ""));
      assertThat(seenOf("a1-b1 a3-b3", seated, "a1"))
          .isNotEqualTo(seenOf("b2-c2 a3-b3", seated, "a1"));
    }
  }

  @Test
  void aGameWithSecretsCannotBeSavedInPlay() {
    TestScreen ann = openRoom(new HiddenShips()).play("a1-b1");
    assertThat(ann.moves()).isEqualTo("a1-b1");
    assertThat(join("Bob").moves()).isEqualTo("?");
    assertThat(ann.can(ActionId.SAVE)).isFalse();
    assertThat(ann.can(ActionId.COPY_CODE)).isFalse();
  }

  @Test
  void aSecretMoveThatWasTakenBackStaysSecret() {
    TestScreen ann = openRoom(new HiddenShips()).play("a1-b1").act(ActionId.TAKE_BACK);
    TestScreen bob = join("Bob");

    assertThat(ann.moves()).isEmpty();
    assertThat(saves.get(saves.size() - 1).moves()).containsExactly("a1-b1");
    assertThat(bob.can(ActionId.SAVE)).isFalse();
    assertThat(watch("Eve").can(ActionId.SAVE)).isFalse();
  }

  /** Before the first move nothing is hidden, so anyone may have the seed. */
  @Test
  void theDealsSeedDoesNotTellTheComputersShips() {
    Seating seating = Seating.of(List.of(Player.computer(Level.RANDOM), Player.person("Bob")));
    Start<?> start = Start.deal(new HiddenShips(), Map.of(), 7);
    for (int game = 0; game < 20; game++) {
      GameSession<?> session = new GameSession<>(new Table<>(start), seating);
      GameController<?> controller =
          new GameController<>(PlayState.atOneScreen(session, "Bob"), this, time);
      time.pass(600);
      controller.close(Text.EMPTY).join();
    }

    assertThat(saves.stream().flatMap(save -> save.moves().stream()).distinct())
        .hasSizeGreaterThan(1);
  }

  @Test
  void theMoveListGoesOnPastADrawThatNobodyClaimed() {
    Duel drawnByOneStone =
        new Duel() {
          @Override
          public Status status(Board<Spot> board) {
            boolean drawn =
                board.count(Spot.STONE::equals) == 1 && board.count(Spot.GOLD::equals) == 0;
            return drawn ? Status.drawn() : super.status(board);
          }

          @Override
          public Optional<Board<Spot>> afterUnclaimedDraw(Board<Spot> board) {
            return Optional.of(board.with(Cell.parse("c2"), Spot.GOLD))
                .filter(next -> status(board).isOver());
          }

          @Override
          public Board<Spot> play(Board<Spot> board, Move move) {
            assertThat(status(board).isOver()).isFalse();
            return super.play(board, move);
          }
        };
    Table<?> table = new Table<>(Start.deal(drawnByOneStone, Map.of(), 0));
    List.of("a1", "b1").forEach(table::playRecorded);

    assertThat(new Secrets<>(table).moves(0))
        .extracting(MoveView::text)
        .containsExactly("a1", "b1");
  }

  private List<Object> seenOf(String fleet, boolean seated, String shot) {
    List<String> ships = List.of(fleet.split(" "));
    TestScreen ann = openRoom(new HiddenShips());
    TestScreen bob = join("Bob");
    TestScreen eve = watch("Eve");
    List<String> bobs = List.of("a4-b4", "a6-b6");
    Iterator<String> anns = ships.iterator();
    Iterator<String> others = bobs.iterator();
    for (int placed = 0; placed < 4; placed++) {
      boolean annsTurn = ann.view().facts().mayMove();
      (annsTurn ? ann : bob).play((annsTurn ? anns : others).next());
    }
    ann.play("c5");
    if (!shot.isEmpty()) {
      bob.play(shot);
    }
    assertThat(ann.view().moves()).hasSize(shot.isEmpty() ? 5 : 6);
    TestScreen screen = seated ? bob : eve;
    return List.of(screen.views(), screen.events(Event.class));
  }
}
