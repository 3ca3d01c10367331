package org.gridhall.net.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.core.Cell;
import org.gridhall.core.Press;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.launcher.TestPlugins;
import org.gridhall.launcher.fuzz.IdleScheduler;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.profile.Quota;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.socket.Transport;
import org.gridhall.net.work.Workers;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares every byte that a room of Battleship sends to East and to spectators, in both views. */
@Tag("long")
class HiddenFleetsTest {
  private static final String ROOM = "0".repeat(32);
  private static final Path RELEASED =
      Path.of("src/test/resources/org/gridhall/launcher/stored/release-8efc7cf/battleship.jar");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void twoFleetsGiveTheSameBytesUntilAShotTellsThemApart(boolean released) throws IOException {
    Path jar = released ? RELEASED : TestPlugins.example("battleship", folder);
    Catalog catalog = Catalog.load(folder.resolve("no-plugins"), List.of(jar));
    try (Workers workers = new Workers(() -> 0);
        Profiles profiles =
            new Profiles(catalog, workers, folder, Quota.USUAL, null, warning -> {})) {
      Battle one = new Battle(catalog, profiles, folder.resolve("one"));
      Battle other = new Battle(catalog, profiles, folder.resolve("other"));

      one.open("a1-d1 a3-c3 a5-c5 a7-b7");
      other.open("h1-h4 e3-c3 f5-f7 a1-a2");
      assertThat(one.heard()).isEqualTo(other.heard());
      assertThat(one.heard()).allSatisfy(bytes -> assertThat(bytes).contains("\"h8\"", "\"c3\""));

      one.shoot("q8", "a7");
      other.shoot("q8", "a7");
      assertThat(one.heard()).doesNotContainAnyElementsOf(other.heard());
      one.close();
      other.close();
    }
  }

  /** A whole room on the test's thread, with a clock that stands. */
  private static final class Battle {
    private final IdleScheduler thread = new IdleScheduler();
    private final Connections connections = new Connections(() -> 0);
    private final List<Client> listeners = new ArrayList<>();
    private final RoomStore store;
    private final Room room;
    private final Client west;
    private final Client east;

    Battle(Catalog catalog, Profiles profiles, Path folder) {
      store = new RoomStore(folder, Runnable::run, warning -> {});
      store.create(ROOM, RoomTarget.opened(Start.deal(catalog.get("battleship"), Map.of(), 1)));
      room =
          new Room(
              ROOM,
              new RoomServices(catalog, store, new Uptime(folder, () -> 0), profiles),
              thread,
              () -> {});
      west = enter("west", "full");
      east = enter("east", "full");
      listeners.add(east);
      join("east moves", "fans full", "fans moves");
    }

    /** Places the fleets, with a take-back, and lets East miss once and hit once. */
    void open(String westsFleet) {
      List<String> ships = List.of(westsFleet.split(" "));
      play(west, ships.get(0));
      send(west, Command.Do.of(ActionId.TAKE_BACK));
      send(east, new Command.Do(ActionId.ACCEPT, "takeback"));
      ships.forEach(ship -> play(west, ship));
      List.of("j1-m1", "j3-l3", "j5-l5", "j7-k7").forEach(ship -> play(east, ship));
      shoot("q1", "h8");
      shoot("j1", "c3");
      join("east full", "east moves", "fans full", "fans moves");
    }

    void shoot(String wests, String easts) {
      play(west, wests);
      play(east, easts);
    }

    List<String> heard() {
      // A copy of the game, which is sent before the first move, bears the time of day.
      return listeners.stream()
          .map(client -> client.heard.toString().replaceAll("\"savedAt\":\\[?\"[^\"]*\"]?,?", ""))
          .toList();
    }

    void close() {
      store.close();
    }

    private void join(String... namesAndViews) {
      for (String both : namesAndViews) {
        listeners.add(enter(both.substring(0, 4), both.substring(5)));
      }
    }

    /** Enters a move by its clicks, and has East ask for all that might give a secret away. */
    private void play(Client mover, String move) {
      int before = store.read(ROOM).game().played();
      for (String cell : move.split("-", -1)) {
        send(mover, new Command.Point(Cell.parse(cell)));
        send(mover, new Command.PressCell(Cell.parse(cell), Press.PRIMARY));
      }
      assertThat(store.read(ROOM).game().played()).as(move).isEqualTo(before + 1);
      send(east, new Command.Point(Cell.parse("b1")));
      send(east, new Command.Play("a1-d1"));
      send(east, new Command.Download());
      send(east, new Command.Do(ActionId.EXPORT, "svg"));
      send(east, new Command.Do(ActionId.EXPORT, "png"));
      List.of(ActionId.SAVE, ActionId.COPY_CODE, ActionId.REVIEW, ActionId.HINT)
          .forEach(action -> send(east, Command.Do.of(action)));
    }

    private Client enter(String name, String view) {
      Client client = new Client();
      client.connection =
          connections.accept(
              client,
              (hello, connection) -> room.enter(JoinRequest.of(hello, hello.token()), connection));
      say(client, RoomTarget.HELLO.formatted(name.repeat(4), view));
      return client;
    }

    private void send(Client client, Command command) {
      say(client, Protocol.write("command", "command", command));
    }

    private void say(Client client, String message) {
      client.connection.receive(message);
    }
  }

  private static final class Client implements Transport {
    final StringBuilder heard = new StringBuilder();
    Connection connection;

    @Override
    public void send(String message, Runnable done) {
      heard.append(message).append('\n');
      done.run();
    }

    @Override
    public void close() {}

    @Override
    public void abort() {}
  }
}
