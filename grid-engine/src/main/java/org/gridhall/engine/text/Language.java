package org.gridhall.engine.text;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The language in which this program's window and command line speak. */
public final class Language {
  private static volatile Locale current = Locale.ENGLISH;

  private Language() {}

  public static Locale current() {
    return current;
  }

  public static void set(Locale language) {
    current = language;
  }

  /**
   * Returns the locale of a name such as {@code fr} or {@code de_CH.UTF-8}, if it is translated.
   */
  public static Optional<Locale> of(String name) {
    Locale locale =
        Locale.forLanguageTag(name.strip().replaceFirst("[.@].*", "").replace('_', '-'));
    boolean translated =
        locale.getLanguage().equals("en")
            || Language.class.getResource(
                    "/org/gridhall/text/game_" + locale.getLanguage() + ".properties")
                != null;
    return translated ? Optional.of(locale) : Optional.empty();
  }

  /**
   * Returns the language that {@code GRIDHALL_LANG} names, or else a setting's, or else the
   * system's.
   */
  public static Locale preferred(@Nullable String setting) {
    return Stream.of(System.getenv("GRIDHALL_LANG"), setting, Locale.getDefault().toLanguageTag())
        .flatMap(Stream::ofNullable)
        .flatMap(name -> of(name).stream())
        .findFirst()
        .orElse(Locale.ENGLISH);
  }
}
