package org.gridhall.net.server;

import java.util.concurrent.Semaphore;
import org.gridhall.app.view.GameRef;
import org.gridhall.engine.text.Text;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.profile.Profiles;
import org.gridhall.net.profile.QuotaGuard;
import org.gridhall.net.protocol.Limits;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.gridhall.net.socket.Connection;
import org.gridhall.net.socket.Hello;
import org.jspecify.annotations.Nullable;

/** Connects a browser to a game of its profile. */
final class OwnGameConnector {
  private final Profiles profiles;
  private final Semaphore open = new Semaphore(Limits.OPEN_GAMES);

  OwnGameConnector(Profiles profiles) {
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
        QuotaGuard.ofOwnGame(profile.games().connect(ref, connection), profile, connection));
  }
}
