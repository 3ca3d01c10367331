package org.gridhall.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Bundle;
import org.gridhall.core.Game;
import org.gridhall.core.Phrase;

/**
 * A sentence of the host that is not yet in words, so that whoever shows it can choose the
 * language.
 *
 * <p>The key {@code play.undo} is looked up in {@code org/gridhall/text/play.properties}, which any
 * module may ship. Its pattern is as in any {@link Bundle}.
 *
 * @param arguments strings, numbers, dates and other phrases
 */
public record Text(String key, List<Object> arguments) implements Phrase {
  private static final String PLAIN = "plain";
  private static final String JOINED = "joined";
  private static final Map<String, Bundle> BUNDLES = new ConcurrentHashMap<>();

  public static final Text EMPTY = plain("");

  public static Text of(String key, Object... arguments) {
    return new Text(key, List.of(arguments));
  }

  /** Wraps words that are the same in every language, such as a move or a person's name. */
  public static Text plain(String words) {
    return of(PLAIN, words);
  }

  /** Takes one of a game's names and labels, such as a seat's or an option's. */
  public static Text label(Game<?> game, String english) {
    return english.isEmpty() ? EMPTY : of(new GameLabel(game.getClass(), english));
  }

  public static Text name(Game<?> game) {
    return label(game, game.about().name());
  }

  /** Returns the name of each of a game's seats. */
  public static List<Text> sides(Game<?> game) {
    return game.about().seats().stream().map(side -> label(game, side)).toList();
  }

  /** Puts a separator between the parts that are not empty. */
  public static Text joined(String separator, List<Text> parts) {
    List<Text> said = parts.stream().filter(part -> !part.isEmpty()).toList();
    if (said.size() < 2) {
      return said.isEmpty() ? EMPTY : said.get(0);
    }
    return new Text(JOINED, Stream.<Object>concat(Stream.of(separator), said.stream()).toList());
  }

  /** Takes a game's sentence, or one of the host's that has passed through the API. */
  public static Text of(Phrase phrase) {
    if (phrase instanceof Text text) {
      return text;
    }
    return phrase.equals(Phrase.plain("")) ? EMPTY : of(PLAIN, phrase);
  }

  public static Text of(BadInputException refusal) {
    return of(refusal.phrase());
  }

  public boolean isEmpty() {
    return equals(EMPTY);
  }

  /** Returns an exception that refuses input with this sentence. */
  public BadInputException refusal() {
    return new BadInputException(this);
  }

  /** Puts this into words. Call it last: in a screen, a message on the wire, or printed output. */
  public String words() {
    return in(Language.current());
  }

  @Override
  public String in(Locale language) {
    if (key.equals(PLAIN)) {
      return worded(arguments.get(0), language);
    }
    if (key.equals(JOINED)) {
      return arguments.stream()
          .skip(1)
          .map(part -> worded(part, language))
          .collect(Collectors.joining(arguments.get(0).toString()));
    }
    return BUNDLES
        .computeIfAbsent(
            key.substring(0, key.indexOf('.')),
            area -> Bundle.named("org.gridhall.text." + area, Text.class))
        .get(key, arguments.toArray())
        .in(language);
  }

  @Override
  public String toString() {
    return in(Locale.ENGLISH);
  }

  private static String worded(Object part, Locale language) {
    return part instanceof Phrase phrase ? phrase.in(language) : part.toString();
  }
}
