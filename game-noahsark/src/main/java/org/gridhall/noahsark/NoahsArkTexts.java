package org.gridhall.noahsark;

import org.gridhall.core.Bundle;
import org.gridhall.core.Phrase;
import org.gridhall.noahsark.animals.Animal;

/** The game's bundle, and the names of the animals in it. */
final class NoahsArkTexts {
  private static final Bundle BUNDLE = Bundle.beside(NoahsArk.class);

  private NoahsArkTexts() {}

  static Phrase text(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }

  /** Returns an animal's bare name. */
  static Phrase name(Animal animal) {
    return text("animal." + animal.spokenName());
  }

  /** Returns an animal's name in the form that the sentences about a pair need. */
  static Phrase pairName(Animal animal) {
    return text("pair." + animal.spokenName());
  }
}
