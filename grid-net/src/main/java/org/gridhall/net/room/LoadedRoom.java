package org.gridhall.net.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.gridhall.app.play.GameController;
import org.gridhall.app.play.GameStorage;
import org.gridhall.app.play.PlayState;
import org.gridhall.app.play.Visitor;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameScreen;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.QuotaGuard;
import org.gridhall.net.socket.Hello;

/**
 * A room's game in memory: its controller, and the storage behind that. It belongs to the room's
 * thread.
 */
final class LoadedRoom implements GameStorage {
  /** More than a room can have counted and shown while the disk refused to store it. */
  private static final int EPOCHS_LOST = 10_000;

  private static final Duration PATIENCE_WITH_THE_DISK = Duration.ofSeconds(5);

  private final String id;
  private final RoomServices services;
  private final Scheduler scheduler;
  private final Runnable delete;

  /** The id of the profile behind each token's hash. */
  private final Map<String, String> profiles = new HashMap<>();

  private final GameController<?> controller;
  private PlayState<?> state;
  private Snapshot snapshot;
  private StoredRoom stored;
  private boolean closed;
  private volatile boolean calledOff;
  private volatile CompletableFuture<?> synced = CompletableFuture.completedFuture(true);

  LoadedRoom(String id, RoomServices services, Scheduler scheduler, Runnable delete) {
    this.id = id;
    this.services = services;
    this.scheduler = scheduler;
    this.delete = delete;
    this.stored = services.store().read(id);
    this.state = restore(id, stored, services.game(stored.game().game()));
    this.snapshot = Snapshot.of(state.session());
    for (StoredRoom.Seat seat : stored.seats()) {
      if (seat.tokenHash() != null && seat.profile() != null) {
        profiles.put(seat.tokenHash(), seat.profile());
      }
    }
    this.controller = new GameController<>(state, this, scheduler);
  }

  /** Returns the game as it was last stored. */
  Snapshot snapshot() {
    return snapshot;
  }

  StoredRoom stored() {
    return stored;
  }

  /** Answers once every change so far is on the disk. Any thread may ask. */
  CompletableFuture<?> synced() {
    return synced;
  }

  boolean isCalledOff() {
    return calledOff;
  }

  boolean isSeated(String tokenHash) {
    return state.holders().contains(tokenHash);
  }

  long freeSeats() {
    return state.session().seating().personSeats().stream()
        .filter(seat -> state.holders().get(seat).isEmpty())
        .count();
  }

  GameConnection join(JoinRequest request, GameScreen screen) {
    Hello hello = request.hello();
    BrowserProfile profile = request.profile();
    if (profile != null && !hello.watch() && !isSeated(request.tokenHash())) {
      profile.reserveSpace();
    }
    if (profile != null
        && !profile.id().equals(profiles.put(request.tokenHash(), profile.id()))
        && isSeated(request.tokenHash())) {
      save(state);
    }
    GameConnection game =
        controller.join(
            new Visitor(
                request.tokenHash(),
                hello.name(),
                !hello.watch(),
                request.tokenHash().equals(stored.host()),
                hello.view() != Hello.ViewKind.MOVES,
                request.settings().of(stored.game().game()).preferences(),
                profile == null ? null : profile.profile()),
            screen);
    return profile == null ? game : QuotaGuard.ofRoom(game, profile, screen);
  }

  void forget(String tokenHash) {
    if (!isSeated(tokenHash)) {
      profiles.remove(tokenHash);
    }
  }

  /**
   * The room's file is the only copy of the last game, so that is in the histories before the next
   * takes its place.
   */
  @Override
  public CompletableFuture<Optional<SavedGame>> begin(PlayState<?> next) {
    if (next.serial() != stored.serial() && !closed) {
      services
          .record(stored)
          .completeOnTimeout(false, PATIENCE_WITH_THE_DISK.toNanos(), TimeUnit.NANOSECONDS)
          .join();
    }
    return GameStorage.super.begin(next);
  }

  @Override
  public void save(PlayState<?> changed) {
    if (closed) {
      return;
    }
    boolean wasOver = stored.game().result() != null;
    state = changed;
    store(false, services.uptime().seconds());
    if (!wasOver && snapshot.game().result() != null) {
      var unused = services.record(stored, snapshot);
    }
  }

  @Override
  public void calledOff(PlayState<?> last) {
    closed = true;
    snapshot = new Snapshot(snapshot.game(), false, null);
    var unused = services.record(stored, snapshot);
    calledOff = true;
    delete.run();
  }

  /** Stores the room for the last time. It has been empty since this second of the uptime. */
  void close(long usedAt) {
    if (!closed) {
      closed = true;
      var unused = controller.close(Text.EMPTY);
      store(true, usedAt);
    }
  }

  private void store(boolean complete, long usedAt) {
    snapshot = Snapshot.of(state.session());
    List<StoredRoom.Seat> seats = new ArrayList<>();
    for (String holder : state.holders()) {
      String name = holder.isEmpty() ? "" : snapshot.game().players().get(seats.size()).name();
      seats.add(new StoredRoom.Seat(holder.isEmpty() ? null : holder, name, profiles.get(holder)));
    }
    stored =
        new StoredRoom(
            complete,
            state.epoch(),
            state.serial(),
            seats,
            snapshot.game(),
            stored.host(),
            stored.revisionOrZero() + 1,
            usedAt);
    // The waiting updates are sent on the room's thread, so that they hold up no other room's sync.
    synced = services.store().put(id, stored).thenRunAsync(() -> {}, scheduler::execute);
  }

  static <S> PlayState<S> restore(String id, StoredRoom stored, Game<S> game) {
    GameSession<S> session =
        Saves.restore(stored.game().withId(GameSession.idInRoom(id, stored.serial())), game);
    for (int seat : session.seating().personSeats()) {
      String name = stored.seats().get(seat).name();
      if (!name.isBlank()) {
        session.rename(seat, name);
      }
    }
    List<String> holders =
        stored.seats().stream()
            .map(seat -> Objects.requireNonNullElse(seat.tokenHash(), ""))
            .toList();
    return new PlayState<>(
        session, holders, stored.epoch() + (stored.complete() ? 0 : EPOCHS_LOST), stored.serial());
  }
}
