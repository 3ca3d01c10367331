package org.gridhall.net.server;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.gridhall.app.view.ActionId;
import org.gridhall.app.view.Command;
import org.gridhall.app.view.Event;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Hello;
import org.jspecify.annotations.Nullable;

/** Connects a browser to a game of its profile. */
final class OwnGames {
  private final Profiles profiles;
  private final Semaphore open = new Semaphore(Limits.OPEN_GAMES);

  OwnGames(Profiles profiles) {
    this.profiles = profiles;
  }

  /** May wait for the disk, and for the game to be replayed. */
  void enter(GameRef ref, @Nullable String key, Hello hello, Connection connection) {
    if (key == null) {
      throw ProfileCookie.missing();
    }
    if (hello.view() != Hello.ViewKind.FULL) {
      throw new RefusedException(Code.MALFORMED, Text.of("net.wrongField", "view"));
    }
    BrowserProfile profile = profiles.open(key);
    connection.onEnd(profile::close);
    connection.onEnd(profile.countOpenGame());
    if (!open.tryAcquire()) {
      throw new RefusedException(Code.BUSY, Text.of("net.tooManyVisitors"));
    }
    connection.onEnd(open::release);
    connection.holdUpdatesUntil(profile.profile()::flushed);
    connection.attach(
        new WithinQuota(profile.games().connect(ref, connection), profile, connection));
  }

  /** A full profile's games can be looked at and saved, but do not grow. */
  private record WithinQuota(GameConnection game, BrowserProfile profile, GameScreen screen)
      implements GameConnection {
    private static final Set<ActionId> READING =
        EnumSet.of(
            ActionId.SAVE,
            ActionId.EXPORT,
            ActionId.COPY_CODE,
            ActionId.COPY_RESULT,
            ActionId.REPLAY,
            ActionId.STOP_REPLAY,
            ActionId.REVIEW,
            ActionId.LEAVE_REVIEW,
            ActionId.JUDGE,
            ActionId.FIRST_MOVE,
            ActionId.PREVIOUS_MOVE,
            ActionId.NEXT_MOVE,
            ActionId.LAST_MOVE,
            ActionId.NEXT_MISTAKE,
            ActionId.PREVIOUS_LINE,
            ActionId.NEXT_LINE,
            ActionId.ENGINE,
            ActionId.FLIP,
            ActionId.DELETE_STUDY);

    @Override
    public void send(Command command) {
      try {
        if (!onlyReads(command)) {
          profile.reserveSpace();
        }
        game.send(command);
      } catch (RefusedException full) {
        screen.tell(new Event.Failed(Text.of("net.noSpace"), full.text(), List.of()));
      }
    }

    @Override
    public void close() {
      game.close();
    }

    private static boolean onlyReads(Command command) {
      if (command instanceof Command.At at) {
        return onlyReads(at.command());
      }
      return command instanceof Command.Do action
          ? READING.contains(action.id())
          : Stream.of(
                  Command.Point.class,
                  Command.PointName.class,
                  Command.Hold.class,
                  Command.Away.class,
                  Command.GoTo.class,
                  Command.Download.class)
              .anyMatch(type -> type.isInstance(command));
    }
  }
}
