package org.gridhall.core;

import com.ibm.icu.text.ListFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The phrases that need no bundle. */
final class Phrases {
  static final Phrase EMPTY = new Plain("");

  private Phrases() {}

  record Plain(String words) implements Phrase {
    @Override
    public String in(Locale language) {
      return words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  record Listed(List<?> items, ListFormatter.Type type) implements Phrase {
    @Override
    public String in(Locale language) {
      // British English has no comma before "and".
      Locale style = language.getLanguage().equals("en") ? Locale.UK : language;
      return ListFormatter.getInstance(style, type, ListFormatter.Width.WIDE)
          .format(
              items.stream()
                  .map(item -> item instanceof Phrase phrase ? phrase.in(language) : item)
                  .toList());
    }

    @Override
    public String toString() {
      return in(Locale.ENGLISH);
    }
  }

  record Sentences(List<Phrase> sentences) implements Phrase {
    @Override
    public String in(Locale language) {
      return sentences.stream()
          .map(sentence -> sentence.in(language))
          .filter(words -> !words.isEmpty())
          .collect(Collectors.joining(" "));
    }

    @Override
    public String toString() {
      return in(Locale.ENGLISH);
    }
  }
}
