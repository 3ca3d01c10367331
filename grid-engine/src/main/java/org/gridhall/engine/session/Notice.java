package org.gridhall.engine.session;

import java.util.List;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.engine.catalog.PluginFault;

/** One thing to tell a player, and the cells that it is about. */
public record Notice(Kind kind, String text, List<Cell> cells) {
  static final Notice NONE = news("");

  /** How a notice is meant. */
  public enum Kind {
    NEWS,
    HINT,
    MISTAKE
  }

  static Notice news(String text) {
    return new Notice(Kind.NEWS, text, List.of());
  }

  static Notice of(Mistake mistake) {
    return new Notice(Kind.MISTAKE, mistake.text(), mistake.cells());
  }

  /** Puts a failure into a sentence: bad input explains itself, anything else is the game's bug. */
  public static String explain(Throwable failure) {
    if (failure instanceof BadInputException) {
      return String.valueOf(failure.getMessage());
    }
    return PluginFault.explain(failure)
        .orElse("Something went wrong: " + failure.toString().lines().findFirst().orElse(""));
  }
}
