package org.gridhall.samegame;

import org.gridhall.core.Bundle;
import org.gridhall.core.Phrase;

/** The game's bundle. */
final class SameGameTexts {
  private static final Bundle BUNDLE = Bundle.beside(SameGame.class);

  private SameGameTexts() {}

  static Phrase text(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }
}
