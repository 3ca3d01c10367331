package org.gridhall.net.room;

import org.gridhall.app.profile.Settings;
import org.gridhall.net.profile.BrowserProfile;
import org.gridhall.net.protocol.Tokens;
import org.gridhall.net.socket.Hello;
import org.jspecify.annotations.Nullable;

/**
 * Who asks to enter a room.
 *
 * @param profile null for a client that keeps its games itself
 */
public record JoinRequest(
    Hello hello, String tokenHash, @Nullable BrowserProfile profile, Settings settings) {
  /** Returns a client that is known by its token alone. */
  public static JoinRequest of(Hello hello, String token) {
    return new JoinRequest(hello, Tokens.hash(token), null, Settings.DEFAULTS);
  }
}
