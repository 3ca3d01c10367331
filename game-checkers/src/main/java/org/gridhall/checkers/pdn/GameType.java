package org.gridhall.checkers.pdn;

import java.util.Locale;
import java.util.Optional;
import org.gridhall.core.BadInputException;

/** The tag that names a variant by number, and may add its first mover, size and numbering. */
final class GameType {
  static final String AMERICAN = "21";
  private static final String IN_FULL = AMERICAN + ",B,8,8,N1,0";

  private GameType() {}

  /** Returns why a game with this tag cannot be read. */
  static Optional<String> objection(String value) {
    String plain = value.replace(" ", "").toUpperCase(Locale.ROOT);
    if (plain.isEmpty() || (IN_FULL + ",").startsWith(plain + ",")) {
      return Optional.empty();
    }
    return Optional.of(
        "GameType %s is %s; only American checkers (%s) can be read."
            .formatted(BadInputException.quote(value), variant(plain.split(",", 2)[0]), IN_FULL));
  }

  private static String variant(String number) {
    return switch (number) {
      case AMERICAN -> "played with another first mover, board or numbering";
      case "20" -> "international draughts";
      case "22" -> "Italian draughts";
      case "23" -> "pool checkers";
      case "24" -> "Spanish draughts";
      case "25" -> "Russian draughts";
      case "26" -> "Brazilian draughts";
      default -> "another game";
    };
  }
}
