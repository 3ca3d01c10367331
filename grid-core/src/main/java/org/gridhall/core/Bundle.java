package org.gridhall.core;

import com.ibm.icu.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A game's words in each of its languages: {@code messages.properties} in English, and beside it
 * {@code messages_fr.properties} and so on, in UTF-8. A value is an ICU message, with its plurals
 * and selections, except that an apostrophe is only that:
 *
 * <pre>{@code
 * left={0,plural,one{One pair is} other{# pairs are}} left.
 * }</pre>
 *
 * <p>Sentences are handed to the host as {@link Phrase}s from {@link #get}. Names and labels, such
 * as those of options, seats and tiles, stay plain English strings: the host finds each among the
 * values of the bundle beside the game's class, and shows that key's translation.
 */
public final class Bundle {
  private static final ResourceBundle.Control WITHOUT_SYSTEM_LANGUAGE =
      ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

  /** A server speaks for any country that a stranger names, so what it keeps needs a bound. */
  private static final int MOST_FORMATS = 1000;

  private final String name;
  private final ClassLoader loader;
  private final Map<Locale, ResourceBundle> languages = new ConcurrentHashMap<>();
  private final Map<List<Object>, MessageFormat> formats = new ConcurrentHashMap<>();
  private volatile @Nullable Map<String, String> keysByEnglish;

  private Bundle(String name, ClassLoader loader) {
    this.name = name;
    this.loader = loader;
  }

  /** Returns the bundle {@code messages} in a class's package. Keep it in a constant. */
  public static Bundle beside(Class<?> neighbour) {
    String place = neighbour.getPackageName();
    return named(place.isEmpty() ? "messages" : place + ".messages", neighbour);
  }

  /** Returns the bundle with a full name, such as {@code org.example.hints}, in a class's jar. */
  public static Bundle named(String name, Class<?> neighbour) {
    return new Bundle(name, neighbour.getClassLoader());
  }

  /**
   * Returns a key's phrase. This is quick, since nothing is looked up until it is shown.
   *
   * @param arguments immutable values: phrases, numbers, and anything else by its text, such as
   *     cells. An enum's constant stands for its name in lower case, for a {@code select}.
   */
  public Phrase get(String key, Object... arguments) {
    return new Entry(this, key, List.of(arguments));
  }

  /** Returns the phrase whose English is just this label, if the bundle has one. */
  public Optional<Phrase> find(String english) {
    Map<String, String> keys = keysByEnglish;
    if (keys == null) {
      keys = readKeys();
      keysByEnglish = keys;
    }
    return Optional.ofNullable(keys.get(english)).map(this::get);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bundle that && name.equals(that.name) && loader.equals(that.loader);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  private Map<String, String> readKeys() {
    Map<String, String> keys = new TreeMap<>();
    try {
      ResourceBundle english = in(Locale.ENGLISH);
      new TreeSet<>(english.keySet()).forEach(key -> keys.putIfAbsent(english.getString(key), key));
      return keys;
    } catch (MissingResourceException noBundle) {
      return Map.of();
    }
  }

  private ResourceBundle in(Locale language) {
    return languages.computeIfAbsent(
        language,
        unread -> ResourceBundle.getBundle(name, unread, loader, WITHOUT_SYSTEM_LANGUAGE));
  }

  private record Entry(Bundle bundle, String key, List<Object> arguments) implements Phrase {
    @Override
    public String in(Locale language) {
      String pattern = bundle.in(language).getString(key);
      if (arguments.isEmpty()) {
        return pattern;
      }
      Object[] words = arguments.stream().map(argument -> worded(argument, language)).toArray();
      if (bundle.formats.size() > MOST_FORMATS) {
        bundle.formats.clear();
      }
      MessageFormat format =
          bundle.formats.computeIfAbsent(
              List.of(key, language),
              unread -> new MessageFormat(pattern.replace("'", "''"), language));
      synchronized (format) {
        return format.format(words);
      }
    }

    @Override
    public String toString() {
      return in(Locale.ENGLISH);
    }

    private static Object worded(Object argument, Locale language) {
      if (argument instanceof Phrase phrase) {
        return phrase.in(language);
      }
      return argument instanceof Enum<?> constant
          ? constant.name().toLowerCase(Locale.ROOT)
          : argument;
    }
  }
}
