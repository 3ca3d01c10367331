package org.gridhall.net.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.gridhall.app.threads.Scheduler;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.socket.Connection;
import org.jspecify.annotations.Nullable;

/**
 * Lets connections into one game, on a thread of its own. The game is in memory only while someone
 * is there or has just left.
 */
final class Room {
  private final String id;
  private final RoomServices services;
  private final Scheduler thread;
  private final Runnable onDeleted;
  private final List<Member> members = new ArrayList<>();
  private volatile @Nullable LoadedRoom loaded;
  private volatile @Nullable Vacancy vacancy;
  private volatile boolean occupied;
  private volatile CompletableFuture<?> deleting = CompletableFuture.completedFuture(true);
  private boolean closed;

  /**
   * An empty room.
   *
   * @param since the second of the server's uptime at which the last one left
   * @param givesWayAfter from when its place may go to a new room
   * @param keptFor longer if a player may yet come for moves or a result that they have missed
   */
  private record Vacancy(long since, Duration givesWayAfter, Duration keptFor) {
    static Vacancy of(long since, StoredRoom room) {
      return room.hasBeenPlayed()
          ? new Vacancy(
              since,
              Limits.EXPIRE_AFTER,
              room.hasHistoryElsewhere() ? Limits.AWAIT_PLAYERS_FOR : Limits.EXPIRE_AFTER)
          : new Vacancy(since, Limits.GIVE_WAY_AFTER, Limits.EXPIRE_AFTER);
    }
  }

  /** Takes what to do once the room is deleted. */
  Room(String id, RoomServices services, Scheduler thread, Runnable onDeleted) {
    this.id = id;
    this.services = services;
    this.thread = thread;
    this.onDeleted = onDeleted;
  }

  /** Returns for how long the room has been empty. The first call may read its file. */
  Duration idle() {
    return occupied
        ? Duration.ZERO
        : Duration.ofSeconds(services.uptime().seconds() - vacancy().since());
  }

  Duration givesWayAfter() {
    return vacancy().givesWayAfter();
  }

  boolean mayGiveWay() {
    return !occupied && idle().compareTo(givesWayAfter()) > 0;
  }

  void enter(JoinRequest request, Connection connection) {
    thread.execute(
        () ->
            Faults.run(
                () -> admit(request, connection),
                failure -> connection.refuse(RefusedException.of(failure).asFatal())));
  }

  /** Does what the time calls for. */
  void sweep() {
    Duration idle = idle();
    if (!occupied && idle.compareTo(vacancy().keptFor()) > 0) {
      var unused = deleteIfEmptyFor(vacancy().keptFor());
    } else if (loaded != null && idle.compareTo(Limits.UNLOAD_AFTER) > 0) {
      thread.execute(this::unloadIfEmpty);
    }
  }

  /**
   * Deletes the room once its game is in its players' histories, unless someone has come meanwhile.
   */
  CompletableFuture<?> deleteIfEmptyFor(Duration time) {
    deleting =
        CompletableFuture.runAsync(
            () -> {
              if (!closed && idle().compareTo(time) > 0) {
                unloadIfEmpty();
                if (services.record(services.store().read(id)).join()) {
                  delete();
                }
              }
            },
            thread::execute);
    return deleting;
  }

  /** Puts the room away. Its connections have ended. */
  CompletableFuture<?> close() {
    if (loaded == null && deleting.isDone()) {
      return deleting;
    }
    return CompletableFuture.runAsync(
        () -> {
          closed = true;
          List.copyOf(members).forEach(this::dismiss);
          unloadIfEmpty();
        },
        thread::execute);
  }

  private void admit(JoinRequest request, Connection connection) {
    if (closed) {
      connection.abort();
    }
    if (connection.hasEnded()) {
      return;
    }
    LoadedRoom room = loaded;
    if (room == null) {
      room = new LoadedRoom(id, services, thread, this::delete);
      loaded = room;
    }
    limitConnections(room, request.tokenHash());
    Member member = new Member(request, connection, room, services.profiles());
    members.add(member);
    occupied = true;
    connection.onEnd(() -> thread.execute(() -> dismiss(member)));
    connection.holdUpdatesUntil(room::synced);
    connection.attach(room.join(request, member));
  }

  /** A seat's oldest connection gives way, since it is most likely one that has died unnoticed. */
  private void limitConnections(LoadedRoom room, String tokenHash) {
    List<Member> present =
        members.stream().filter(member -> !member.connection().hasEnded()).toList();
    if (room.isSeated(tokenHash)) {
      List<Member> same =
          present.stream().filter(member -> member.tokenHash().equals(tokenHash)).toList();
      for (Member oldest :
          same.subList(0, Math.max(0, same.size() - Limits.CONNECTIONS_PER_SEAT + 1))) {
        oldest
            .connection()
            .refuse(RefusedException.fatal(Code.FULL, Text.of("net.seatOpenElsewhere")));
      }
    } else if (present.stream().filter(member -> !room.isSeated(member.tokenHash())).count()
        >= Limits.SPECTATORS + room.freeSeats()) {
      throw RefusedException.fatal(Code.FULL, Text.of("net.roomFull"));
    }
  }

  private void dismiss(Member member) {
    LoadedRoom room = loaded;
    if (members.remove(member) && room != null) {
      member.leave();
      if (members.stream().noneMatch(other -> other.tokenHash().equals(member.tokenHash()))) {
        room.forget(member.tokenHash());
      }
      vacancy = Vacancy.of(services.uptime().seconds(), room.stored());
      occupied = !members.isEmpty();
    }
  }

  private void unloadIfEmpty() {
    LoadedRoom room = loaded;
    if (room != null && members.isEmpty()) {
      loaded = null;
      room.close(vacancy().since());
      vacancy = Vacancy.of(vacancy().since(), room.stored());
    }
  }

  private void delete() {
    closed = true;
    loaded = null;
    onDeleted.run();
    services.store().delete(id);
  }

  private synchronized Vacancy vacancy() {
    Vacancy known = vacancy;
    if (known == null) {
      try {
        StoredRoom stored = services.store().read(id);
        known = Vacancy.of(Objects.requireNonNullElse(stored.usedAt(), 0L), stored);
      } catch (RefusedException unreadable) {
        // What cannot be read cannot be put into a history, so it is left for the operator.
        known = new Vacancy(Integer.MAX_VALUE, Limits.EXPIRE_AFTER, Limits.EXPIRE_AFTER);
      }
      vacancy = known;
    }
    return known;
  }
}
