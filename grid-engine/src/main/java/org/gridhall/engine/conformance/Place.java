package org.gridhall.engine.conformance;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where a check is when it calls a game's code.
 *
 * @param text the lines for a report, which are worked out only if there is one
 * @param route the way there, if a game has begun
 */
record Place(Supplier<String> text, @Nullable Route route) {
  static Place of(Supplier<String> text) {
    return new Place(text, null);
  }

  Place noting(String label, Object detail) {
    return new Place(() -> text.get() + "\n" + label + ": " + detail, route);
  }
}
