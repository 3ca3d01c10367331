package org.gridhall.launcher.cli;

import java.math.BigInteger;
import java.time.Duration;
import org.gridhall.core.BadInputException;

/** Reads the numbers of arguments, so that a refusal can name the range. */
final class Numbers {
  private static final int MOST_SECONDS = 1_000_000;
  private static final int MOST_GAMES = 1_000_000;

  private Numbers() {}

  static int count(String text) {
    return (int) whole("--count", text, 1, MOST_GAMES);
  }

  static long whole(String option, String text, long min, long max) {
    if (text.matches("[-+]?[0-9]{1,19}")) {
      BigInteger number = new BigInteger(text);
      if (number.bitLength() < Long.SIZE
          && number.longValue() >= min
          && number.longValue() <= max) {
        return number.longValue();
      }
    }
    throw refusal(option, "a whole number from " + min + " to " + max, text);
  }

  static Duration seconds(String option, String text) {
    double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
    if (seconds < 0.001 || seconds > MOST_SECONDS) {
      throw refusal(option, "a number of seconds from 0.001 to " + MOST_SECONDS, text);
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  private static BadInputException refusal(String option, String range, String text) {
    return new BadInputException(
        "The option %s must be %s, not %s."
            .formatted(option, range, BadInputException.quote(text)));
  }
}
