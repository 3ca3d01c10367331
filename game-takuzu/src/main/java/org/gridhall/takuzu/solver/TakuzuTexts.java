package org.gridhall.takuzu.solver;

import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.Bundle;
import org.gridhall.core.Phrase;

/** The game's sentences, in every language. */
public final class TakuzuTexts {
  private static final Bundle BUNDLE =
      Bundle.named("org.gridhall.takuzu.messages", TakuzuTexts.class);

  private TakuzuTexts() {}

  /** Returns a key's phrase. */
  public static Phrase get(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }

  /** Returns a phrase whose first two arguments are a cell and its colour. */
  public static Phrase about(Placement placement, String key, Object... more) {
    return get(
        key,
        Stream.concat(Stream.of(placement.cell(), placement.colour()), Stream.of(more)).toArray());
  }

  /** Joins phrases, which are at least one, by a key that joins two. */
  static Phrase joined(String key, List<Phrase> parts) {
    return parts.stream().reduce((first, second) -> get(key, first, second)).orElseThrow();
  }
}
