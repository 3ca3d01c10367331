package org.gridhall.net.room;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.play.GameController;
import org.gridhall.app.play.PlayState;
import org.gridhall.app.play.Visitor;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Purpose;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.UnreadableException;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Press;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.TimeControl;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.fuzz.IdleScheduler;
import org.gridhall.net.client.ViewReader;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Patch;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Tokens;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Connections;
import org.gridhall.net.socket.Transport;

/** Lets the fuzzer into a room, on its own thread and with no network. */
public final class RoomTarget {
  private static final String ID = "0".repeat(32);
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();
  static final String HELLO =
      "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%s\",\"view\":\"%s\",\"snapshots\":true}";

  public static final String REQUEST =
      """
      {"protocol": 1, "game": "othello", "seats": ["friend", "easy"], "clock": "5+3"}""";
  public static final String FORM =
      """
      {"state": {"seat.1": "person", "name.0": "Ann", "more": "on", "clock": "other", "minutes": "5",
       "increment": "3", "match": "other", "total": "50", "option.width": "6"},
       "key": "option.height", "value": "10"}""";

  /** As the first line of some messages, it sends them to a study board instead of a room. */
  private static final String STUDY = "study";

  private static final String FIRST = "first".repeat(4);
  private static final String SECOND = "second".repeat(4);

  /** So many fit into one of the fuzzer's inputs. */
  private static final int ACTIONS_A_SEED = 30;

  private record Change(Map<String, String> state, String key, String value) {}

  private RoomTarget() {}

  /** Returns the file of a room that has just been opened, with every field that one may have. */
  public static String file(Start<?> start) {
    return new String(StoredRoom.JSON.write(inUse(start)), StandardCharsets.UTF_8);
  }

  /** Returns the journal of a room that is opened, changed and deleted. */
  public static String journal(Start<?> start) {
    return Stream.of(Patch.between(null, inUse(start)), Patch.between(inUse(start), opened(start)))
        .map(patch -> Protocol.write(new TreeMap<>(Map.of("room", ID, "patch", patch))))
        .collect(Collectors.joining("\n", "", "\n{\"room\":\"gone\",\"patch\":null}\n"));
  }

  /** Returns inputs for {@link #hear} with every command and action, in play and in a study. */
  public static <S> List<String> commands(Start<S> start) {
    Table<S> table = new Table<>(start);
    table.play(table.moves().get(0));
    Command play = new Command.Play(table.played().get(0).text());
    Cell cell = new Cell(1, 1);
    List<List<Command>> groups = new ArrayList<>();
    groups.add(
        List.of(
            new Command.At(0, 0, new Command.PressCell(cell, Press.PRIMARY)),
            new Command.PressEither(cell),
            new Command.Paint(cell),
            new Command.Choose(cell, "red"),
            new Command.Key(cell, "1"),
            new Command.Point(cell),
            new Command.Hold(cell),
            new Command.PointName(cell),
            new Command.Comment(1, "Why?"),
            new Command.Do(ActionId.MARK_MOVE, "!?"),
            new Command.GoTo(0),
            new Command.PlayLine(table.played().get(0).text()),
            new Command.Prefer(Map.of()),
            new Command.Rename("Bob"),
            new Command.Away(true),
            new Command.Download()));
    List<Command> actions = Stream.of(ActionId.values()).<Command>map(Command.Do::of).toList();
    for (int from = 0; from < actions.size(); from += ACTIONS_A_SEED) {
      groups.add(actions.subList(from, Math.min(actions.size(), from + ACTIONS_A_SEED)));
    }
    return groups.stream()
        .map(
            group ->
                Stream.concat(Stream.of(play), group.stream())
                    .map(command -> " " + Protocol.write("command", "command", command))
                    .collect(Collectors.joining("\n")))
        .flatMap(messages -> Stream.of(messages, STUDY + "\n" + messages))
        .toList();
  }

  /** Returns what a window is sent in a room in which moves are played, one message a line. */
  public static String views(Start<?> start, String moves) {
    InMemoryRoom room = new InMemoryRoom(opened(start));
    List<Connection> seats = List.of(room.enter(FIRST, "full"), room.enter(SECOND, "full"));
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
   * of the moves view. Returns what the former is sent.
   */
  public static List<String> hear(Start<?> start, String messages) {
    InMemoryRoom room =
        messages.startsWith(STUDY)
            ? new InMemoryRoom(study(start))
            : new InMemoryRoom(inUse(start));
    if (messages.startsWith(STUDY)) {
      // Only a visitor with a profile may write comments and marks.
      room.profile = new Profile(Path.of("target", "fuzzed-profile"), warning -> {}, Runnable::run);
    }
    boolean alone = messages.startsWith(STUDY) || start.game().about().seats().size() == 1;
    Connection full = room.enter(alone ? FIRST : SECOND, "full");
    Connection moves = room.enter(FIRST, "moves");
    messages
        .lines()
        .limit(Limits.MESSAGES_AT_ONCE)
        .forEach(line -> room.say(line.startsWith(" ") ? full : moves, line));
    return room.sent;
  }

  /** Reads a journal, and opens each room that it leaves. */
  public static void replay(String journal) {
    try {
      Journal.replay(
          new BufferedReader(new StringReader(journal)),
          (id, room) -> {
            if (room != null) {
              new InMemoryRoom(room).enter(FIRST, "full");
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void form(Game<?> game, String body) {
    try {
      Change change = Protocol.JSON.readValue(body, Change.class);
      if (change != null) {
        Menus menus = new Menus(CATALOG, Profile.forReading(Path.of("no-profile"), warning -> {}));
        Protocol.write(
            menus.change(game.about().id(), change.state(), change.key(), change.value()));
      }
    } catch (JsonProcessingException malformed) {
      // The server refuses it with one fixed sentence.
    }
  }

  public static void wake(String file) {
    try {
      new InMemoryRoom(StoredRoom.JSON.read(file.getBytes(StandardCharsets.UTF_8)))
          .enter(FIRST, "full");
    } catch (UnreadableException e) {
      throw Text.of("net.unreadableRoom", e.reason()).refusal();
    }
  }

  static StoredRoom opened(Start<?> start) {
    Seating seating = Seating.people(start.game().about());
    return new StoredRoom(true, 0, 1, freeSeats(seating), save(start, seating), null, null, null);
  }

  /** Returns a room with clocks, in which a profile has the first seat. */
  private static StoredRoom inUse(Start<?> start) {
    Seating seating = Seating.people(start.game().about());
    String host = Tokens.hash(FIRST);
    List<StoredRoom.Seat> seats = new ArrayList<>(freeSeats(seating));
    seats.set(0, new StoredRoom.Seat(host, "Ann", ID));
    SavedGame game =
        save(start, seats.size() > 1 ? seating.withClock(TimeControl.parse("5+3")) : seating);
    return new StoredRoom(true, 0, 1, seats, game, host, 1L, 1L);
  }

  private static List<StoredRoom.Seat> freeSeats(Seating seating) {
    return Collections.nCopies(seating.players().size(), new StoredRoom.Seat(null, "", null));
  }

  private static SavedGame save(Start<?> start, Seating seating) {
    return Saves.of(new GameSession<>(ID, new Table<>(start), seating, ""), Instant.EPOCH);
  }

  private static PlayState<?> study(Start<?> start) {
    return PlayState.atOneScreen(
        new GameSession<>(new Table<>(start), Seating.people(start.game().about()))
            .openFor(Purpose.STUDY),
        Tokens.hash(FIRST));
  }

  private static final class InMemoryRoom {
    private final IdleScheduler thread = new IdleScheduler();
    private final List<String> sent = new ArrayList<>();
    private final GameController<?> controller;
    private Profile profile;

    InMemoryRoom(StoredRoom stored) {
      this(LoadedRoom.restore(ID, stored, CATALOG.get(stored.game().game())));
    }

    InMemoryRoom(PlayState<?> first) {
      controller = new GameController<>(first, state -> {}, thread);
    }

    Connection enter(String token, String view) {
      Transport transport = new Recorder(sent.isEmpty() ? sent : new ArrayList<>());
      Connection entered =
          new Connections(() -> 0)
              .accept(
                  transport,
                  (hello, connection) ->
                      connection.attach(
                          controller.join(
                              new Visitor(
                                  Tokens.hash(token),
                                  "",
                                  true,
                                  false,
                                  view.equals("full"),
                                  Map.of(),
                                  profile),
                              connection)));
      say(entered, HELLO.formatted(token, view));
      return entered;
    }

    void say(Connection connection, String message) {
      connection.receive(message);
    }
  }

  private record Recorder(List<String> sent) implements Transport {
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
    public void abort() {}
  }
}
