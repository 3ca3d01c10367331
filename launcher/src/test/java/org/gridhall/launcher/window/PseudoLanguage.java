package org.gridhall.launcher.window;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.gridhall.launcher.SourceTexts;

/**
 * A language that is made of the English files, and lies on the class path until it is closed. Its
 * vowels have accents, so what is left in English stands out, and its texts are 30% longer.
 */
final class PseudoLanguage implements AutoCloseable {
  /** Ossetian, whose dates have no Latin letters. */
  static final String CODE = "os";

  private static final String PLAIN = "aeiouyAEIOUY";
  private static final String MARKED = "áéíóúýÁÉÍÓÚÝ";
  private static final double GROWTH = 0.3;

  private final List<Path> written = new ArrayList<>();

  PseudoLanguage() throws IOException {
    for (Path bundle : SourceTexts.bundles()) {
      Properties translated = new Properties();
      SourceTexts.read(bundle).forEach((key, english) -> translated.put(key, translate(english)));
      StringWriter text = new StringWriter();
      translated.store(text, null);
      write(bundle, text.toString());
    }
    for (Path page : SourceTexts.rulesPages()) {
      write(
          page,
          Files.readString(page)
              .lines()
              .map(PseudoLanguage::translateMarkdown)
              .collect(Collectors.joining("\n")));
    }
  }

  @Override
  public void close() throws IOException {
    for (Path file : written) {
      Files.delete(file);
    }
  }

  private void write(Path english, String text) throws IOException {
    Path classes =
        Path.of(
            URI.create(getClass().getProtectionDomain().getCodeSource().getLocation().toString()));
    Path file = SourceTexts.in(classes.resolve(english.subpath(5, english.getNameCount())), CODE);
    Files.createDirectories(file.getParent());
    written.add(Files.writeString(file, text));
  }

  private static String translateMarkdown(String line) {
    if (line.matches("(```|position:|options:|moves:|marks:).*")) {
      return line;
    }
    return line.startsWith("caption:")
        ? "caption:" + translate(line.substring(8))
        : translate(line);
  }

  /** Between an odd number of braces is a pattern's syntax, which stays. */
  private static String translate(String pattern) {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    int letters = 0;
    for (char next : (pattern + " ").toCharArray()) {
      if (depth % 2 == 0 && Character.isLetter(next)) {
        letters++;
        text.append(PLAIN.indexOf(next) < 0 ? next : MARKED.charAt(PLAIN.indexOf(next)));
      } else {
        text.append("ñ".repeat((int) Math.round(GROWTH * letters))).append(next);
        letters = 0;
        depth += next == '{' ? 1 : next == '}' ? -1 : 0;
      }
    }
    return text.substring(0, text.length() - 1);
  }
}
