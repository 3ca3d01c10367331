package org.gridhall.chomp.opponent;

import org.gridhall.core.Bundle;
import org.gridhall.core.Phrase;

/** The game's sentences, in each of its languages. */
public final class Messages {
  private static final Bundle BUNDLE = Bundle.named("org.gridhall.chomp.messages", Messages.class);

  private Messages() {}

  /** Returns a key's sentence. */
  public static Phrase get(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }
}
