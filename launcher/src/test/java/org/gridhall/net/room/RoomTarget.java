package org.gridhall.net.room;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gridhall.app.play.GameController;
import org.gridhall.app.play.Visitor;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.UnreadableException;
import org.gridhall.app.view.Command;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.gridhall.net.client.ViewReader;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.socket.Wire;

/** Lets the fuzzer into a room, on its own thread and with no network or disk. */
public final class RoomTarget {
  private static final String ID = "0".repeat(32);
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();
  static final String HELLO =
      "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%s\",\"view\":\"%s\",\"snapshots\":true}";

  private RoomTarget() {}

  /** Returns the file of a room that has just been opened. */
  public static String file(Start<?> start) {
    return new String(StoredRoom.JSON.write(opened(start)), StandardCharsets.UTF_8);
  }

  /** Returns what a window is sent in a room in which moves are played, one message a line. */
  public static String views(Start<?> start, String moves) {
    StillRoom room = new StillRoom(opened(start));
    List<Connection> seats =
        List.of(room.enter("first".repeat(4), "full"), room.enter("second".repeat(4), "full"));
    for (String move : moves.split(" ", -1)) {
      seats.forEach(
          seat -> room.say(seat, Protocol.write("command", "command", new Command.Play(move))));
    }
    return room.sent.stream()
        .filter(message -> !message.contains("\"refused\""))
        .limit(4)
        .collect(Collectors.joining("\n"));
  }

  /** Reads a server's messages, one a line, as the window does. */
  public static void read(String messages) {
    ViewReader reader = new ViewReader(ID);
    messages.lines().forEach(reader::read);
  }

  public static void request(String body) {
    NewRoom.parse(body)
        .ifPresent(
            request -> {
              request.seating(CATALOG.get(request.game()));
              CATALOG.get(request.game()).options().resolve(request.options());
            });
  }

  /**
   * Takes a message a line: from a client of the full view if it begins with a space, else from one
   * of the moves view.
   */
  public static void hear(Start<?> start, String messages) {
    StillRoom room = new StillRoom(opened(start));
    Connection first = room.enter("first".repeat(4), "moves");
    Connection second = room.enter("second".repeat(4), "full");
    messages
        .lines()
        .limit(Limits.MESSAGES_AT_ONCE)
        .forEach(line -> room.say(line.startsWith(" ") ? second : first, line));
  }

  public static void wake(String file) {
    try {
      new StillRoom(StoredRoom.JSON.read(file.getBytes(StandardCharsets.UTF_8)))
          .enter("first".repeat(4), "full");
    } catch (UnreadableException e) {
      throw Text.of("net.unreadableRoom", e.reason()).refusal();
    }
  }

  static StoredRoom opened(Start<?> start) {
    Seating seating = Seating.people(start.game().about());
    List<StoredRoom.Seat> seats =
        Collections.nCopies(seating.players().size(), new StoredRoom.Seat(null, "", null));
    SavedGame saved =
        Saves.of(new GameSession<>(ID, new Table<>(start), seating, ""), Instant.EPOCH);
    return new StoredRoom(true, 0, 1, seats, saved, null, null, null);
  }

  private static final class StillRoom {
    private final StillScheduler thread = new StillScheduler();
    private final List<String> sent = new ArrayList<>();
    private final GameController<?> controller;

    StillRoom(StoredRoom stored) {
      controller =
          new GameController<>(
              LoadedRoom.restore(ID, stored, CATALOG.get(stored.game().game())),
              state -> {},
              thread);
    }

    Connection enter(String token, String view) {
      Wire wire = new Recorder(sent.isEmpty() ? sent : new ArrayList<>());
      Connection entered =
          new Connections(() -> 0)
              .accept(
                  wire,
                  (hello, connection) ->
                      connection.attach(
                          controller.join(
                              new Visitor(
                                  token, "", true, false, view.equals("full"), Map.of(), null),
                              connection)));
      say(entered, HELLO.formatted(token, view));
      return entered;
    }

    void say(Connection connection, String message) {
      connection.receive(message);
      thread.runTasks();
    }
  }

  private record Recorder(List<String> sent) implements Wire {
    @Override
    public void send(String message, Runnable done) {
      if (message.matches("\\{[^\\[]*\"(code|type)\":\"failed\".*")) {
        throw new InternalError(message);
      }
      sent.add(message);
      done.run();
    }

    @Override
    public void close() {}

    @Override
    public void cut() {}
  }
}
