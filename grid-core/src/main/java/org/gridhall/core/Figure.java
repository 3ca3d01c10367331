package org.gridhall.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number of the game's own that the host shows beside the board, such as the mines left. */
public final class Figure {
  private final String key;
  private final String label;
  private final long value;
  private final boolean rate;

  private Figure(String key, String label, long value, boolean rate) {
    this.key = key;
    this.label = label;
    this.value = value;
    this.rate = rate;
  }

  /** Returns a figure, with a key for scripts and a label for players. */
  public static Figure of(String key, String label, long value) {
    return new Figure(key, label, value, false);
  }

  /** Asks the host, which owns the clock, to show the figure per second too after a win. */
  public Figure withRate() {
    return new Figure(key, label, value, true);
  }

  /** Returns the name in JSON. */
  public String key() {
    return key;
  }

  /** Returns the name that players see. */
  public String label() {
    return label;
  }

  /** Returns the number. */
  public long value() {
    return value;
  }

  /** Returns whether the figure is also shown per second. */
  public boolean hasRate() {
    return rate;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Figure that
        && key.equals(that.key)
        && label.equals(that.label)
        && value == that.value
        && rate == that.rate;
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, label, value, rate);
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
