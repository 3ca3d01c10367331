package org.gridhall.engine.search;

import java.util.Locale;
import java.util.OptionalDouble;
import org.gridhall.core.MoveValue;

/** What the host makes of a move's value where the advisor has left that to it. */
public final class MoveValues {
  private MoveValues() {}

  public static String label(MoveValue value, boolean solo) {
    return value.label().orElseGet(() -> written(value.value(), solo));
  }

  /** Returns how the mover stands after the move, from 0 for lost to 1 for won. */
  public static OptionalDouble standing(MoveValue value) {
    if (value.standing().isPresent() || value.outcome().isEmpty()) {
      return value.standing();
    }
    return OptionalDouble.of(
        switch (value.outcome().get()) {
          case WIN -> 1;
          case DRAW -> Goal.EVEN;
          case LOSS -> 0;
        });
  }

  private static String written(double value, boolean solo) {
    String digits =
        String.format(Locale.ROOT, value == Math.rint(value) ? "%.0f" : "%.1f", Math.abs(value));
    if (value < 0) {
      return "−" + digits;
    }
    return value > 0 && !solo ? "+" + digits : digits;
  }
}
