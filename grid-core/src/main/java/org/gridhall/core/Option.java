package org.gridhall.core;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One thing to choose: a whole number, one of an enum's constants, or on and off. Keep it in a
 * constant, list it in {@link Options#of} or {@link Renderer#preferences}, and read it with {@code
 * get}. Immutable: each refinement returns a changed copy.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
  private final String key;
  private final String label;
  private final Class<T> type;
  private final List<T> values;
  private Function<Choices, T> fallback;
  private String help = "";
  private int min;
  private int max;
  private int step = 1;
  private boolean levels;

  private Option(
      String key, String label, Class<T> type, List<T> values, Function<Choices, T> fallback) {
    if (!key.matches("[a-z][a-z0-9-]*")) {
      throw new IllegalArgumentException("An option's key is a lower-case word, not '" + key + "'");
    }
    this.key = key;
    this.label = label;
    this.type = type;
    this.values = values;
    this.fallback = fallback;
  }

  /** Returns a whole number from {@code min} to {@code max}, both included, and its default. */
  public static Option<Integer> number(String key, String label, int min, int max, int usual) {
    if (usual < min || usual > max) {
      throw new IllegalArgumentException(
          "The default of %s, %s, is not from %s to %s".formatted(key, usual, min, max));
    }
    Option<Integer> option = new Option<>(key, label, Integer.class, List.of(), earlier -> usual);
    option.min = min;
    option.max = max;
    return option;
  }

  /**
   * Returns a choice among an enum's constants. Each is written as its name in lower case without
   * underscores, and shown as its name in words: {@code NO_GUESS} is "noguess" and "No guess".
   */
  public static <E extends Enum<E>> Option<E> choice(String key, String label, E usual) {
    Class<E> type = usual.getDeclaringClass();
    return new Option<>(key, label, type, List.copyOf(EnumSet.allOf(type)), earlier -> usual);
  }

  /**
   * Returns the option {@code level} of a puzzle with so many numbered levels, from 1. The host
   * ticks each that is solved, and leads on to the next.
   */
  public static Option<Integer> levels(int count) {
    Option<Integer> option = number("level", "Level", 1, count, 1);
    option.levels = true;
    return option;
  }

  /** Returns a switch, written {@code on} or {@code off}. */
  public static Option<Boolean> flag(String key, String label, boolean usual) {
    return new Option<>(key, label, Boolean.class, List.of(true, false), earlier -> usual);
  }

  /** Allows only every so many numbers, counted from the minimum. */
  public Option<T> inStepsOf(int size) {
    if (!isNumber() || size < 1) {
      throw new IllegalArgumentException(
          "Only a number has steps, of 1 or more: %s cannot have steps of %s".formatted(key, size));
    }
    Option<T> copy = copy();
    copy.step = size;
    return copy;
  }

  /**
   * Makes the default depend on the options that are listed before this one. It must be in range.
   */
  public Option<T> defaultingTo(Function<Choices, T> fitting) {
    Option<T> copy = copy();
    copy.fallback = fitting;
    return copy;
  }

  /** Adds a sentence that explains the option to a player. */
  public Option<T> withHelp(String sentence) {
    Option<T> copy = copy();
    copy.help = sentence;
    return copy;
  }

  /** Returns the name in commands and files. */
  public String key() {
    return key;
  }

  /** Returns the name that players see. */
  public String label() {
    return label;
  }

  /** Returns the explanation, which may be empty. */
  public String help() {
    return help;
  }

  /** Returns whether the value is a whole number. */
  public boolean isNumber() {
    return type == Integer.class;
  }

  /** Returns whether this is a puzzle's {@link #levels}. */
  public boolean isLevels() {
    return levels;
  }

  /** Returns whether the value is on or off. */
  public boolean isFlag() {
    return type == Boolean.class;
  }

  /** Returns a number's least value. */
  public int min() {
    return min;
  }

  /** Returns a number's greatest value. */
  public int max() {
    return max;
  }

  /** Returns the distance between a number's allowed values. */
  public int step() {
    return step;
  }

  /** Returns the values of a choice or a flag; empty for a number. */
  public List<T> values() {
    return values;
  }

  /** Returns a value as commands and files write it. */
  public String text(T value) {
    return words(value).replace(" ", "");
  }

  /** Returns a value as players see it. */
  public String display(T value) {
    String words = words(value);
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  /** Returns the allowed values in words, such as "a whole number from 1 to 100". */
  public String range() {
    return rangePhrase().toString();
  }

  /** Returns that in any language. */
  public Phrase rangePhrase() {
    if (!isNumber()) {
      return Messages.get(
          "oneOf", values.stream().map(this::text).collect(Collectors.joining(", ")));
    }
    if (step == 2 && min % 2 == 0) {
      return Messages.get("evenRange", min, max);
    }
    return Messages.get(step == 1 ? "range" : "steppedRange", min, max, step);
  }

  @Override
  public String toString() {
    return key;
  }

  /** Reads a value of the right type, in the range or not. */
  T parse(String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT);
    if (isNumber() && plain.matches("[-+]?[0-9]{1,9}")) {
      return type.cast(Integer.valueOf(plain));
    }
    return values.stream()
        .filter(value -> text(value).equals(plain))
        .findFirst()
        .orElseThrow(() -> refusal(text));
  }

  T parseInRange(String text) {
    T value = parse(text);
    if (value instanceof Integer number
        && (number < min || number > max || (number - min) % step != 0)) {
      throw refusal(text);
    }
    return value;
  }

  T defaultAfter(Choices earlier) {
    return fallback.apply(earlier);
  }

  T cast(Object value) {
    return type.cast(value);
  }

  private String words(T value) {
    if (value instanceof Boolean on) {
      return on ? "on" : "off";
    }
    String name = value instanceof Enum<?> constant ? constant.name() : value.toString();
    return name.toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private BadInputException refusal(String text) {
    return Messages.refusal("badOption", key, rangePhrase(), BadInputException.quote(text));
  }

  private Option<T> copy() {
    Option<T> copy = new Option<>(key, label, type, values, fallback);
    copy.help = help;
    copy.min = min;
    copy.max = max;
    copy.step = step;
    copy.levels = levels;
    return copy;
  }
}
