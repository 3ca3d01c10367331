package org.gridhall.net.room;

import java.util.Locale;
import java.util.function.Consumer;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.store.Snapshot;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameScreen;
import org.gridhall.app.view.GameView;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.Refusal;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.socket.Connection;
import org.jspecify.annotations.Nullable;

/**
 * One connection in a room. A player gets a copy of the game for their history, but only while they
 * could save it anyway, so that it gives no secret away. It belongs to the room's thread.
 */
final class Member implements GameScreen {
  private final JoinRequest request;
  private final Connection connection;
  private final LoadedRoom room;
  private final Profiles profiles;
  private @Nullable Snapshot copy;

  Member(JoinRequest request, Connection connection, LoadedRoom room, Profiles profiles) {
    this.request = request;
    this.connection = connection;
    this.room = room;
    this.profiles = profiles;
  }

  String tokenHash() {
    return request.tokenHash();
  }

  Connection connection() {
    return connection;
  }

  @Override
  public void show(GameView view) {
    Snapshot last = copy;
    if (room.isSeated(tokenHash()) && view.action(ActionId.SAVE).isPresent()) {
      Snapshot present = room.snapshot();
      share(present);
      if ((last == null || !last.game().id().equals(present.game().id()))
          && present.game().result() == null) {
        write(
            profile -> {
              var unused = profile.begin(present);
            });
      }
    } else if (last != null && !room.isSeated(tokenHash())) {
      Snapshot dropped = new Snapshot(last.game(), false, null);
      share(dropped);
      write(profile -> profile.save(dropped));
      copy = null;
    }
    connection.show(view);
  }

  @Override
  public void tell(Event event) {
    // A game whose rules hang is given up on another thread, and its copies stay.
    if (event instanceof Event.Closed closed && !room.isCalledOff()) {
      connection.refuse(RefusedException.fatal(Refusal.Code.FAILED, closed.reason()));
      return;
    }
    if (event instanceof Event.Closed && copy != null) {
      share(new Snapshot(copy.game(), false, null));
      copy = null;
    }
    connection.tell(event instanceof Event.Failed failed ? withoutDetails(failed) : event);
  }

  @Override
  public Locale language() {
    return connection.language();
  }

  /** Brings the player's history up to date. Until now, the room has had the moves. */
  void leave() {
    Snapshot last = copy;
    if (last != null
        && last.game().id().equals(room.snapshot().game().id())
        && room.snapshot().game().result() == null) {
      write(profile -> profile.save(last));
    }
  }

  private void share(Snapshot snapshot) {
    copy = snapshot;
    if (request.hello().snapshots()) {
      connection.share(snapshot);
    }
  }

  private void write(Consumer<Profile> change) {
    if (request.profile() != null) {
      var unused = profiles.write(request.profile().id(), change);
    }
  }

  /** What a game's exception says may hold its secrets. */
  private static Event withoutDetails(Event.Failed failed) {
    return failed.text().key().equals("plugin.unexpected")
        ? new Event.Failed(failed.title(), Text.of("net.gameFailed"), failed.choices())
        : failed;
  }
}
