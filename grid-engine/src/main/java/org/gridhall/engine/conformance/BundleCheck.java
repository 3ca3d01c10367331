package org.gridhall.engine.conformance;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.gridhall.core.Bundle;
import org.gridhall.core.Game;
import org.gridhall.engine.text.Text;

/** Checks each pattern in the bundle beside a game's class, also those that play never reaches. */
final class BundleCheck {
  /** A text without arguments is shown as it stands, so it may hold any braces. */
  private static final Pattern ARGUMENT = Pattern.compile("\\{\\s*\\d");

  /** Every kind of argument takes a number. */
  private static final Object[] NUMBERS = Collections.nCopies(10, 1).toArray();

  private BundleCheck() {}

  static boolean applies(Game<?> game) {
    return file(game, "messages.properties").isPresent();
  }

  static void verify(Game<?> game) {
    Bundle bundle = Bundle.beside(game.getClass());
    for (Locale language : PhraseCheck.LANGUAGES) {
      String name =
          "messages" + (language.equals(Locale.ENGLISH) ? "" : "_" + language) + ".properties";
      CheckLocation location = CheckLocation.of(() -> Text.of("check.note.file", name));
      Properties texts =
          Violation.at(
              location, () -> file(game, name).map(BundleCheck::read).orElseGet(Properties::new));
      for (String key : new TreeSet<>(texts.stringPropertyNames())) {
        if (ARGUMENT.matcher(texts.getProperty(key)).find()) {
          Violation.runAt(
              location.noting("check.note.key", key),
              () -> PhraseCheck.words(bundle.get(key, NUMBERS), language));
        }
      }
    }
  }

  private static Optional<URL> file(Game<?> game, String name) {
    return Optional.ofNullable(game.getClass().getResource(name));
  }

  private static Properties read(URL file) {
    try (Reader reader = new InputStreamReader(file.openStream(), StandardCharsets.UTF_8)) {
      Properties texts = new Properties();
      texts.load(reader);
      return texts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
