package org.gridhall.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The languages that have files, and the one that is spoken now: that of this program's window and
 * command line, unless a server's thread is answering someone who reads another.
 */
public final class Language {
  private static final ThreadLocal<@Nullable Locale> ANSWERING = new ThreadLocal<>();
  private static volatile Locale own = Locale.ENGLISH;

  private Language() {}

  public static Locale current() {
    Locale answering = ANSWERING.get();
    return answering == null ? own : answering;
  }

  public static void set(Locale language) {
    own = language;
  }

  /** Makes a language the current one while this thread does some work. */
  public static <T> T speaking(Locale language, Supplier<T> work) {
    Locale before = ANSWERING.get();
    ANSWERING.set(language);
    try {
      return work.get();
    } finally {
      ANSWERING.set(before);
    }
  }

  /** Returns English, and then the others. This searches the class path, so keep the answer. */
  public static List<Locale> all() {
    return Stream.concat(
            Stream.of("en"), Stream.of(Locale.getISOLanguages()).filter(Language::hasFiles))
        .map(Locale::forLanguageTag)
        .toList();
  }

  /** Returns what a language calls itself. */
  public static Text name(Locale language) {
    return Text.plain(Text.of("game.language").in(language));
  }

  /**
   * Returns the locale of a name such as {@code fr} or {@code de_CH.UTF-8}, if it is translated.
   * Only the language and the country count, which bounds what is cached for each locale.
   */
  public static Optional<Locale> of(String name) {
    Locale locale =
        Locale.forLanguageTag(name.strip().replaceFirst("[.@].*", "").replace('_', '-'));
    String language = locale.getLanguage();
    return language.equals("en") || hasFiles(language)
        ? Optional.of(
            new Locale.Builder()
                .setLanguage(language)
                .setRegion(
                    Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2)
                            .contains(locale.getCountry())
                        ? locale.getCountry()
                        : "")
                .build())
        : Optional.empty();
  }

  /**
   * Returns the language that {@code GRIDHALL_LANG} names, or else a setting's, or else the
   * system's.
   */
  public static Locale preferred(@Nullable String setting) {
    return first(System.getenv("GRIDHALL_LANG"), setting, Locale.getDefault().toLanguageTag());
  }

  /** Returns the first of some names that is translated, or else English. */
  public static Locale first(@Nullable String... names) {
    return Stream.of(names)
        .flatMap(Stream::ofNullable)
        .flatMap(name -> of(name).stream())
        .findFirst()
        .orElse(Locale.ENGLISH);
  }

  private static boolean hasFiles(String language) {
    return Language.class.getResource("/org/gridhall/text/game_" + language + ".properties")
        != null;
  }
}
