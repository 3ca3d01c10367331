package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import java.util.Locale;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GridFormat;

/** Typed grids of digits, or of letters in one case. */
final class SameGameGrids {
  static final FileFormat FORMAT =
      GridFormat.of(
          "SameGame grids", "abcdefghijklmnopqrstuvwxyz0123456789.-_", SameGameGrids::position);

  private SameGameGrids() {}

  private static String position(String grid) {
    String lower = grid.toLowerCase(Locale.ROOT);
    if (!grid.equals(lower) && !grid.equals(grid.toUpperCase(Locale.ROOT))) {
      throw new BadInputException(text("mixedCase"));
    }
    return lower.replaceAll("[-_ ]", ".");
  }
}
