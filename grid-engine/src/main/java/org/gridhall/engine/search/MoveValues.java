package org.gridhall.engine.search;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.Game;
import org.gridhall.core.MoveValue;
import org.gridhall.core.Phrase;
import org.gridhall.engine.text.Text;

/** What the host makes of a move's value where the advisor has left that to it. */
public final class MoveValues {
  private static final Pattern DECIMAL = Pattern.compile("([-+−]?\\d+)\\.(\\d+)");

  private MoveValues() {}

  /** Returns what is written for a value, with the reader's own decimal sign. */
  public static Text label(Game<?> game, MoveValue value) {
    Phrase own =
        value
            .label()
            .orElseGet(
                () -> Phrase.plain(written(value.value(), game.about().seats().size() == 1)));
    if (own instanceof Text text) {
      return text;
    }
    String english = own.toString();
    Matcher decimal = DECIMAL.matcher(english);
    if (decimal.matches()) {
      return Text.of("coach.value.decimal", decimal.group(1), decimal.group(2));
    }
    return own.equals(Phrase.plain(english)) ? Text.label(game, english) : Text.of(own);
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
