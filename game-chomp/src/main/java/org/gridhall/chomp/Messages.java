package org.gridhall.chomp;

import org.gridhall.core.Bundle;
import org.gridhall.core.Phrase;

/** The game's sentences, in each of its languages. */
final class Messages {
  private static final Bundle BUNDLE = Bundle.beside(Chomp.class);

  private Messages() {}

  static Phrase get(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }
}
