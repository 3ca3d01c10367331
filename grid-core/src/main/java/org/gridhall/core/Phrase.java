package org.gridhall.core;

import com.ibm.icu.text.ListFormatter;
import java.util.List;
import java.util.Locale;

/**
 * Words that are put into a language only when they are shown, since each person at a game may read
 * another. A {@link Bundle} makes them. A game does not implement this; its phrases are immutable
 * values whose {@code toString} is their English.
 */
public interface Phrase {
  /** Returns the words in a language; in English, if they have no translation into it. */
  String in(Locale language);

  /** Returns words that are the same in every language. */
  static Phrase plain(String words) {
    return new Phrases.Plain(words);
  }

  /** Returns a list such as "a1, b2 and c3", of phrases, or of anything else by its text. */
  static Phrase list(List<?> items) {
    return new Phrases.Listed(List.copyOf(items), ListFormatter.Type.AND);
  }

  /** Returns a list such as "a1, b2 or c3". */
  static Phrase alternatives(List<?> items) {
    return new Phrases.Listed(List.copyOf(items), ListFormatter.Type.OR);
  }

  /** Returns whole sentences one after another. Empty ones are left out. */
  static Phrase sentences(Phrase... sentences) {
    return new Phrases.Sentences(List.of(sentences));
  }
}
