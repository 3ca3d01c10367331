package org.gridhall.minesweeper.solver;

import org.gridhall.core.Bundle;
import org.gridhall.core.Phrase;

/** The game's sentences, in every language. */
public final class MinesweeperTexts {

  private static final Bundle BUNDLE =
      Bundle.named("org.gridhall.minesweeper.messages", MinesweeperTexts.class);

  private MinesweeperTexts() {}

  /** Returns a key's phrase. */
  public static Phrase get(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }

  /** Words a chance that is not a certainty, and never rounds it to one. Like words are equal. */
  public static Phrase percent(double chance) {
    if (chance < 0.0005) {
      return get("percent.least");
    }
    // The nudge keeps a tie such as 6.25 from being decided by the last bit.
    return chance >= 0.9995
        ? get("percent.most")
        : get("percent", (double) Math.round(1000 * chance + 1e-6) / 10);
  }
}
