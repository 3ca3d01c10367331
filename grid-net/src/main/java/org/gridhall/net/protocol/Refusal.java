package org.gridhall.net.protocol;

import org.gridhall.app.json.EnumWords;
import org.gridhall.engine.text.Text;

/** The {@code error} message. After a fatal one, reconnecting is no use. */
public record Refusal(String type, String code, Text text, boolean fatal) {
  /** The codes of this release. A message holds a word, since a later server may have more. */
  public enum Code {
    PROTOCOL,
    NO_ROOM,
    FULL,
    MALFORMED,
    TOO_LARGE,
    TOO_FAST,
    STALE,
    NOT_YOUR_TURN,
    SPECTATOR,
    ILLEGAL,
    NOT_ALLOWED,
    BAD_OPTIONS,
    NO_GAME,
    BUSY,
    FAILED,
    NO_PROFILE,
    NOT_FOUND,
    CONFLICT
  }

  public static Refusal of(Code code, Text text, boolean fatal) {
    return new Refusal("error", EnumWords.of(code), text, fatal);
  }

  public boolean has(Code some) {
    return EnumWords.of(some).equals(code);
  }
}
