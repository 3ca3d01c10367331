package org.gridhall.engine.conformance;

import java.util.function.Supplier;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Where a check is when it calls a game's code.
 *
 * @param text the lines for a report, which are worked out only if there is one
 * @param sequence the way there, if a game has begun
 */
record CheckLocation(Supplier<Text> text, @Nullable MoveSequence sequence) {
  static CheckLocation of(Supplier<Text> text) {
    return new CheckLocation(text, null);
  }

  CheckLocation noting(String key, Object detail) {
    return new CheckLocation(
        () -> Violation.lines(text.get(), Text.of(key, detail.toString())), sequence);
  }
}
