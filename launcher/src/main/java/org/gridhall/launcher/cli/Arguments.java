package org.gridhall.launcher.cli;

import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Level;
import org.gridhall.engine.text.Text;
import picocli.CommandLine.ITypeConverter;

/** Reads the values of arguments. Unlike the parser's own refusals, these name what would work. */
final class Arguments {
  private static final int MAX_SECONDS = 1_000_000;
  private static final int MAX_GAMES = 1_000_000;

  private Arguments() {}

  /** Reads {@code --count}. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) whole("--count", text, 1, MAX_GAMES);
    }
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
    throw Text.of(
            "cli.argument.badNumber",
            option,
            String.valueOf(min),
            String.valueOf(max),
            BadInputException.quote(text))
        .refusal();
  }

  /** Reads {@code --time}, in seconds. */
  static Duration time(String text) {
    double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
    if (seconds < 0.001 || seconds > MAX_SECONDS) {
      throw Text.of(
              "cli.argument.badSeconds",
              "--time",
              String.valueOf(MAX_SECONDS),
              BadInputException.quote(text))
          .refusal();
    }
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  static Optional<Level> level(String word) {
    return EnumWords.find(Level.class, word.strip().toLowerCase(Locale.ROOT));
  }

  static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      // Java on Windows gets a question mark for each letter that the system's code page lacks.
      String key = name.contains("?") ? "cli.argument.lostLetter" : "cli.argument.badPath";
      throw Text.of(key, BadInputException.quote(name)).refusal();
    }
  }
}
