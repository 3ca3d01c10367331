package org.gridhall.net.room;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.view.GameRef;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.NewRoom;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.protocol.Tokens;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.work.Workers;
import org.jspecify.annotations.Nullable;

/** All the rooms of one server. Any thread may use it. */
public final class Rooms implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final RoomServices services;
  private final Workers workers;
  private final Map<String, Room> rooms = new ConcurrentHashMap<>();
  private final int most;

  /** Takes up the rooms that are stored in a folder. */
  public Rooms(
      Catalog catalog, Path folder, Workers workers, Profiles profiles, Consumer<Text> warnings) {
    this(
        new RoomServices(
            catalog,
            new RoomStore(folder, workers.newDiskThread(), warnings),
            new Uptime(folder, workers::nanoTime),
            profiles),
        workers,
        Limits.ROOMS);
  }

  Rooms(RoomServices services, Workers workers, int most) {
    this.services = services;
    this.workers = workers;
    this.most = most;
    for (String id : services.store().recover()) {
      StoredRoom room = services.store().read(id);
      if (room.game().result() != null) {
        var unused = services.record(room);
      }
    }
    services.store().ids().forEach(this::add);
  }

  /**
   * Deals a game and opens a room for it, which may take a while.
   *
   * @throws RefusedException if the request is wrong, or the server has no space for it
   */
  public NewRoom.Opened open(NewRoom request) {
    NewRoom.Opened opened = new NewRoom.Opened(Tokens.create(), Tokens.create());
    try {
      open(request, opened, null);
    } catch (BadInputException e) {
      throw RefusedException.of(e, Code.BAD_OPTIONS);
    }
    return opened;
  }

  /**
   * Opens a room with this id and this token for the opener, whose profile has the other id.
   *
   * @throws BadInputException if the game refuses the request
   */
  public void open(NewRoom request, NewRoom.Opened opened, @Nullable String profile) {
    if (request.protocol() != Protocol.VERSION) {
      throw RefusedException.otherProtocol(request.protocol());
    }
    Game<?> game = game(request.game());
    Seating seating = request.seating(game);
    String id = GameSession.idInRoom(opened.room(), 1);
    SavedGame dealt =
        workers.deal(
            () ->
                Saves.of(
                    new GameSession<>(
                        id,
                        new Table<>(Start.deal(game, request.options(), Start.randomSeed())),
                        seating,
                        ""),
                    Instant.now()));
    String host = Tokens.hash(opened.token());
    List<StoredRoom.Seat> seats =
        new ArrayList<>(
            Collections.nCopies(seating.players().size(), new StoredRoom.Seat(null, "", null)));
    seats.set(
        request.seat(),
        new StoredRoom.Seat(host, seating.players().get(request.seat()).name(), profile));
    synchronized (this) {
      makeSpace();
      services
          .store()
          .create(
              opened.room(),
              new StoredRoom(true, 0, 1, seats, dealt, host, 0L, services.uptime().seconds()));
      add(opened.room());
    }
  }

  public boolean contains(String room) {
    return rooms.containsKey(room);
  }

  /** Returns whether a game of a profile is the one that its room has now. */
  public boolean isPlaying(GameRef ref) {
    return ref.room()
        .filter(this::contains)
        .filter(
            room ->
                ref.key().equals(GameSession.idInRoom(room, services.store().read(room).serial())))
        .isPresent();
  }

  public void enter(String id, JoinRequest request, Connection connection) {
    Room room = rooms.get(id);
    if (room == null) {
      connection.refuse(RefusedException.noRoom());
    } else {
      room.enter(request, connection);
    }
  }

  /** Returns a game, or refuses with the code {@code no-game}. */
  public Game<?> game(String id) {
    return services.game(id);
  }

  /** Writes again what the disk has refused. */
  public void retryWrites() {
    services.store().retry();
  }

  /** Brings the rooms' files up to date. */
  public void checkpoint() {
    services.store().checkpoint();
  }

  /** Unloads and deletes the rooms that have been empty for long enough. */
  public void sweep() {
    rooms.values().forEach(Room::sweep);
    if (!rooms.isEmpty()) {
      services.uptime().save();
    }
  }

  /** Returns once every room is on the disk. The connections must have ended. */
  @Override
  public void close() {
    await(
        CompletableFuture.allOf(
            rooms.values().stream().map(Room::close).toArray(CompletableFuture<?>[]::new)));
    services.store().close();
    services.uptime().save();
  }

  private void add(String id) {
    rooms.put(id, new Room(id, services, workers.newScheduler(), () -> rooms.remove(id)));
  }

  private void makeSpace() {
    if (rooms.size() >= most) {
      rooms.values().stream()
          .filter(Room::mayGiveWay)
          .min(
              Comparator.comparing(Room::givesWayAfter)
                  .thenComparing(Room::idle, Comparator.reverseOrder()))
          .ifPresent(room -> await(room.deleteIfEmptyFor(room.givesWayAfter())));
    }
    if (rooms.size() >= most) {
      throw new RefusedException(Code.BUSY, Text.of("net.noFreeRoom"));
    }
  }

  /** A room whose rules hang never answers. */
  private static void await(CompletableFuture<?> work) {
    work.exceptionally(failure -> null)
        .completeOnTimeout(null, PATIENCE.toNanos(), TimeUnit.NANOSECONDS)
        .join();
  }
}
