package org.gridhall.core;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value for each of a game's options, or for each of its preferences. Immutable. */
public final class Choices {
  static final Choices NONE = new Choices(Map.of(), Map.of());

  private final Map<String, Object> values;
  private final Map<String, String> texts;

  private Choices(Map<String, Object> values, Map<String, String> texts) {
    this.values = values;
    this.texts = texts;
  }

  /** Returns the value of an option that the game has listed. */
  public <T> T get(Option<T> option) {
    Object value = values.get(option.key());
    if (value == null) {
      throw new IllegalArgumentException(
          "The option " + option + " is not among " + texts.keySet());
    }
    return option.cast(value);
  }

  /** Returns each value as text, by key, in the order of the options. */
  public Map<String, String> texts() {
    return Collections.unmodifiableMap(texts);
  }

  <T> Choices with(Option<T> option, T value) {
    Choices more = new Choices(new HashMap<>(values), new LinkedHashMap<>(texts));
    more.values.put(option.key(), value);
    more.texts.put(option.key(), option.text(value));
    return more;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Choices that && texts.equals(that.texts);
  }

  @Override
  public int hashCode() {
    return texts.hashCode();
  }

  /** Returns the settings as {@link Options#parse} reads them. */
  @Override
  public String toString() {
    return texts.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + entry.getValue())
        .collect(Collectors.joining(" "));
  }
}
