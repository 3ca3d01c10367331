package org.gridhall.net.socket;

import java.util.Locale;
import java.util.regex.Pattern;
import org.gridhall.engine.text.Language;
import org.gridhall.engine.text.Text;
import org.gridhall.net.protocol.Protocol;
import org.gridhall.net.protocol.Refusal.Code;
import org.gridhall.net.protocol.RefusedException;
import org.jspecify.annotations.Nullable;

/**
 * A connection's first message.
 *
 * @param token null if the browser's profile says who this is
 * @param watch whether to leave a free seat free
 * @param snapshots whether the client keeps the game in a profile of its own
 */
public record Hello(
    @Nullable String token, String name, ViewKind view, boolean watch, boolean snapshots) {
  private static final Pattern TOKEN = Pattern.compile("[A-Za-z0-9_-]{16,64}");

  /** What a client is sent. */
  public enum ViewKind {
    FULL,
    MOVES
  }

  /**
   * Returns the language that the client reads. It is known first, since the rest may be refused.
   */
  static Locale languageOf(Message message) {
    return Language.first(message.has("language") ? message.text("language") : null);
  }

  static Hello of(Message message) {
    if (!message.type().equals("hello")) {
      throw new RefusedException(Code.MALFORMED, Text.of("net.helloFirst"));
    }
    if (message.number("protocol") != Protocol.VERSION) {
      throw RefusedException.otherProtocol(message.number("protocol"));
    }
    if (message.text("view").equals("svg")) {
      throw RefusedException.fatal(Code.PROTOCOL, Text.of("net.noSvg"));
    }
    ViewKind view = message.value("view", ViewKind.class);
    String token = view == ViewKind.FULL && !message.has("token") ? null : message.text("token");
    if (token != null && !TOKEN.matcher(token).matches()) {
      throw Message.wrong("token");
    }
    return new Hello(
        token,
        message.has("name") ? message.text("name") : "",
        view,
        message.has("watch") && message.flag("watch"),
        message.has("snapshots") && message.flag("snapshots"));
  }
}
