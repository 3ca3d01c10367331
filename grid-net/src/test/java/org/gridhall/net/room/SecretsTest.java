package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Press;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.RoomState;
import org.gridhall.net.protocol.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest extends RoomFixture {
  @ParameterizedTest
  @ValueSource(strings = {"full", "moves"})
  void boardsThatLookAlikeGiveTheSameMessagesWhereverTheMinesAre(String view) {
    List<String> one = probe("1*../..../...*", 1, view);
    List<String> other = probe("1.*./*.../....", 2, view);

    assertThat(one).isEqualTo(other);
  }

  @Test
  void aDealThatWaitsForTheFirstClickKeepsItsSeed() throws IOException {
    assertThat(open("minesweeper", "", null, "moves").start()).isNull();
    assertThat(ann.move(0, 1, "e5").after(1).start()).isNull();

    stop();

    SavedGame secret = stored().game();
    assertThat(String.join("", ann.heard()))
        .doesNotContain(String.valueOf(secret.seed()), secret.start(), opened.token());
  }

  @Test
  void aGameWithSecretsIsSavedOnlyOnceItIsOver() {
    probe("1*../..../...*", 1, "moves");
    assertThat(enter(opened.token()).state().savable()).isFalse();
    ann.say("{'type':'save'}").refused("not-allowed");

    ann.say("{'type':'press','cell':'b1','press':'secondary'}");
    ann.say("{'type':'press','cell':'b1','press':'primary'}");

    assertThat(ann.sees(RoomState::over).savable()).isTrue();
    assertThat(ann.download().path("text").asText()).contains("1*../..../...*");
  }

  @Test
  void aPlayerGetsACopyOfTheGameOnlyOnceItHasNoSecrets() {
    probe("1*../..../...*", 1, "full");
    assertThat(String.join("", ann.heard())).doesNotContain("snapshot", "1*../");

    ann.send(new Command.Play("flag:b1"))
        .send(new Command.PressCell(Cell.parse("b1"), Press.PRIMARY));

    assertThat(ann.hears(Snapshot.class, any -> true).game())
        .satisfies(
            game -> assertThat(game.result()).isNotNull(),
            game -> assertThat(game.helps()).contains("imported"));
  }

  /**
   * Tries a chord on every cell and flags it, and returns all that the player and then a spectator
   * are sent.
   */
  private List<String> probe(String position, long seed, String view) {
    Game<?> game = CATALOG.get("minesweeper");
    Table<?> table = new Table<>(Start.read(game, position, Map.of(), seed));
    opened = new NewRoom.Opened(Tokens.create(), Tokens.create());
    SavedGame saved =
        Saves.of(new GameSession<>(table, Seating.people(game.about())), Instant.EPOCH);
    List<StoredRoom.Seat> seats =
        List.of(new StoredRoom.Seat(Tokens.hash(opened.token()), "Ann", null));
    stop();
    newStore().create(opened.room(), new StoredRoom(true, 0, 1, seats, saved, null, null, null));
    start();
    ann = enter(opened.token(), "", view);
    await().until(() -> !ann.heard().isEmpty());
    for (int i = 1; i < 12; i++) {
      Cell cell = new Cell(i % 4, i / 4);
      int moves = i;
      if (view.equals("moves")) {
        ann.move(0, i, "chord:" + cell).refused("illegal");
        ann.move(0, i, "flag:" + cell).after(i);
      } else {
        ann.send(new Command.Point(cell))
            .view(shown -> shown.board().pointed().words().startsWith(cell.toString()));
        ann.send(new Command.Play("chord:" + cell)).hears(Event.Refused.class, any -> true);
        ann.send(new Command.Play("flag:" + cell)).view(shown -> shown.moves().size() == moves);
      }
    }
    List<String> heard =
        new ArrayList<>(
            ann.heard().stream().filter(message -> !message.contains("\"sound\"")).toList());
    FakeClient spectator = enter(STRANGERS_TOKEN, "", view);
    await().until(() -> !spectator.heard().isEmpty());
    heard.add(spectator.heard().get(0));
    return heard.stream().map(message -> message.replace(opened.room(), "")).toList();
  }
}
