package org.gridhall.engine.conformance;

import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.regex.Pattern;
import org.gridhall.core.Phrase;
import org.gridhall.engine.text.Language;

/**
 * Checks that a phrase can be put into words in each of the host's languages. Nothing else would
 * notice a missing key or a broken pattern before a player is shown it.
 */
final class PhraseCheck {
  static final List<Locale> LANGUAGES = Language.all();

  /** What is left of an argument that the phrase was not given. */
  private static final Pattern UNFILLED = Pattern.compile("\\{\\d+}");

  private PhraseCheck() {}

  static void verify(Phrase phrase) {
    // Braces in the English may be the game's own words, such as a set of digits.
    boolean hasBraces = UNFILLED.matcher(words(phrase, Locale.ENGLISH)).find();
    for (Locale language : LANGUAGES) {
      String words = words(phrase, language);
      Violation.require(
          hasBraces || !UNFILLED.matcher(words).find(), "check.unfilled", language, words);
    }
  }

  static String words(Phrase phrase, Locale language) {
    try {
      return phrase.in(language);
    } catch (MissingResourceException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new Violation("check.badPhrase", language, e.getMessage());
    }
  }
}
