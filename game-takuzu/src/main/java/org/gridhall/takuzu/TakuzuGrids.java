package org.gridhall.takuzu;

import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GridFormat;

/** Typed grids, in which a 2 is the blank for some people and a colour for others. */
final class TakuzuGrids {
  static final FileFormat FORMAT =
      GridFormat.of("Takuzu grids", "012.-_", TakuzuGrids::position).square();

  private TakuzuGrids() {}

  private static String position(String grid) {
    String rows = grid.replaceAll("[-_ ]", ".");
    return TakuzuNotation.givens(rows.contains("2") ? withoutTwos(rows) : rows).text();
  }

  private static String withoutTwos(String rows) {
    boolean blanks = rows.contains(".");
    if (blanks == rows.contains("0")) {
      throw new BadInputException(
          "The grid has %s, so 2 could be a colour or a blank; use 0, 1 and dots."
              .formatted(blanks ? "0s, 2s and blanks" : "no 0 and no blank"));
    }
    if (blanks) {
      return rows.replace('1', '0').replace('2', '1');
    }
    if (2 * rows.chars().filter(cell -> cell == '0').count() > rows.replace("/", "").length()) {
      throw new BadInputException(
          "Over half the cells are 0, so the blank could be 0 rather than 2; use 0, 1 and dots.");
    }
    return rows.replace('2', '.');
  }
}
