package org.gridhall.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number of the game's own that the host shows beside the board, such as the mines left. */
public final class Figure {
  private final String key;
  private final String label;
  private final long value;
  private final boolean rate;
  private final boolean fewestClicks;

  private Figure(String key, String label, long value, boolean rate, boolean fewestClicks) {
    this.key = key;
    this.label = label;
    this.value = value;
    this.rate = rate;
    this.fewestClicks = fewestClicks;
  }

  /** Returns a figure, with a key for scripts and a label for players. */
  public static Figure of(String key, String label, long value) {
    return new Figure(key, label, value, false, false);
  }

  /** Asks the host, which owns the clock, to show the figure per second too after a win. */
  public Figure withRate() {
    return new Figure(key, label, value, true, fewestClicks);
  }

  /**
   * Says that the figure counts the clicks that the deal takes. After a win the host sets the
   * player's clicks beside it as an efficiency, and keeps both, and the rate, in the history.
   */
  public Figure asFewestClicks() {
    return new Figure(key, label, value, rate, true);
  }

  /** Returns whether the figure counts the clicks that the deal takes. */
  public boolean isFewestClicks() {
    return fewestClicks;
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
        && rate == that.rate
        && fewestClicks == that.fewestClicks;
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, label, value, rate, fewestClicks);
  }

  @Override
  public String toString() {
    return key + "=" + value;
  }
}
