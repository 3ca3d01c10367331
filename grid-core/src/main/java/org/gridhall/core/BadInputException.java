package org.gridhall.core;

import java.util.Locale;
import java.util.Map;

/**
 * Refuses an option, a position, a move or a file. The message reaches the user as it is: one
 * sentence that names the cause and, where it can, what would work.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_QUOTE = 40;

  private final transient Phrase phrase;
  private final String alternative;

  /** Refuses input with one sentence. */
  public BadInputException(String message) {
    this(message, "");
  }

  /** The same, in the player's language. */
  public BadInputException(Phrase message) {
    this(message, "");
  }

  /**
   * Refuses a deal, and names the nearest options that work, which the host offers to the player.
   *
   * @param alternative the options to change, such as {@code "deal=random"}
   */
  public BadInputException(String message, String alternative) {
    this(Phrase.plain(message), alternative);
  }

  /** The same, in the player's language. */
  public BadInputException(Phrase message, String alternative) {
    this.phrase = message;
    this.alternative = alternative;
  }

  /** Returns the sentence in English. */
  @Override
  public String getMessage() {
    return phrase.in(Locale.ENGLISH);
  }

  /** Returns the sentence in any language. */
  public Phrase phrase() {
    return phrase;
  }

  /** Returns the options to change, by key; empty if there is no suggestion. */
  public Map<String, String> alternative() {
    return Options.parse(alternative);
  }

  /** Puts a user's text in quotes for a message: on one line, and cut short if it is long. */
  public static String quote(String text) {
    boolean tooLong = text.length() > LONGEST_QUOTE;
    String shown = tooLong ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?") + "'";
  }
}
