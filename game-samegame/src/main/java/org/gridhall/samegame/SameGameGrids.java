package org.gridhall.samegame;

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
      throw new BadInputException(
          "The grid mixes capital and small letters, which could be the same kinds, other kinds"
              + " or a title; use one case, and put # before a title.");
    }
    return lower.replaceAll("[-_ ]", ".");
  }
}
