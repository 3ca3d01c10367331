package org.gridhall.checkers;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Phrase;
import org.gridhall.core.Transcript;

/** Tells American checkers from the other games that PDN files hold. */
final class GameType {
  static final String AMERICAN = "21";
  private static final String IN_FULL = AMERICAN + ",B,8,8,N1,0";
  private static final String INTERNATIONAL = "20";
  private static final Set<String> NAMED =
      Set.of("20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "40");
  private static final Pattern LARGE_BOARDS_FIRST_MOVE = Pattern.compile("3[1-5]-(2[6-9]|30)");
  private static final Pattern LARGE_BOARDS_SQUARE =
      Pattern.compile("(?<![\\dHF])(3[3-9]|4\\d|50)(?!\\d)");
  private static final Pattern WHITES_FIRST_MOVE = Pattern.compile("2[1-4]-(1[7-9]|20)");

  private GameType() {}

  /** Returns the game, or refuses it as the variant that its tag or else its squares show. */
  static Transcript requireAmerican(Transcript game) {
    String tag = game.tags().getOrDefault("GameType", "").replace(" ", "").toUpperCase(Locale.ROOT);
    Optional<Phrase> variant = tag.isEmpty() || tag.equals("?") ? bySquares(game) : byTag(tag);
    if (variant.isPresent()) {
      throw Messages.refusal("pdn.otherGame", variant.get(), IN_FULL);
    }
    return game;
  }

  private static Optional<Phrase> byTag(String tag) {
    return (IN_FULL + ",").startsWith(tag + ",")
        ? Optional.empty()
        : Optional.of(name(tag.split(",", 2)[0]));
  }

  /** One square past 32 among the moves is more likely a slip, and is refused as that. */
  private static Optional<Phrase> bySquares(Transcript game) {
    String first = game.moves().isEmpty() ? "" : game.moves().get(0);
    if (!first.isEmpty() && Character.isLetter(first.charAt(0))) {
      return Optional.of(Messages.get("variant.lettered"));
    }
    if (game.position().isPresent()) {
      boolean large =
          LARGE_BOARDS_SQUARE.matcher(game.position().get()).find()
              || game.moves().stream().filter(LARGE_BOARDS_SQUARE.asPredicate()).count() > 1;
      return large ? Optional.of(name(INTERNATIONAL)) : Optional.empty();
    }
    if (LARGE_BOARDS_FIRST_MOVE.matcher(first).matches()) {
      return Optional.of(name(INTERNATIONAL));
    }
    return WHITES_FIRST_MOVE.matcher(first).matches()
        ? Optional.of(Messages.get("variant.whiteFirst"))
        : Optional.empty();
  }

  private static Phrase name(String number) {
    return NAMED.contains(number)
        ? Messages.get("variant." + number)
        : Messages.get("variant.unknown", BadInputException.quote(number));
  }
}
