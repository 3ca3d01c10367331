package org.gridhall.core;

import java.util.stream.Stream;

/** The API's own sentences for players. */
final class Messages {
  private static final Bundle BUNDLE = Bundle.named("org.gridhall.text.core", Messages.class);

  private Messages() {}

  /** A number here is a line's or a limit, which may be typed again, so it is not grouped. */
  static Phrase get(String key, Object... arguments) {
    return BUNDLE.get(
        "core." + key,
        Stream.of(arguments).map(one -> one instanceof Phrase ? one : one.toString()).toArray());
  }

  /**
   * Returns a game's name for something, which the bundle beside one of its classes may translate.
   */
  static Phrase label(Object neighbour, String english) {
    return Bundle.beside(neighbour.getClass()).find(english).orElse(Phrase.plain(english));
  }

  static BadInputException refusal(String key, Object... arguments) {
    return new BadInputException(get(key, arguments));
  }
}
