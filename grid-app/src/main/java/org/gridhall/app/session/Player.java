package org.gridhall.app.session;

import org.gridhall.core.Level;
import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param level how well the computer plays; null for a person
 */
public record Player(String name, @Nullable Level level) {
  public static final int LONGEST_NAME = 24;

  /** With a number, the name of a person who has given none. */
  public static final String UNNAMED = "Player ";

  /** Keeps a name to one short line, whoever typed it. */
  public Player {
    String line =
        name.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]", " ").strip();
    int length = Math.min(LONGEST_NAME, line.codePointCount(0, line.length()));
    name = line.substring(0, line.offsetByCodePoints(0, length));
  }

  public static Player person(String name) {
    return new Player(name, null);
  }

  public static Player computer(Level level) {
    return new Player("Computer", level);
  }

  public boolean isComputer() {
    return level != null;
  }
}
