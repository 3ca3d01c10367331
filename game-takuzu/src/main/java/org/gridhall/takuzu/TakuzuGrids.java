package org.gridhall.takuzu;

import java.util.Locale;
import org.gridhall.core.BadInputException;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GridFormat;
import org.gridhall.takuzu.solver.TakuzuTexts;

/** Typed grids, in the marks that people use for the two colours and for a blank. */
final class TakuzuGrids {
  static final FileFormat FORMAT =
      GridFormat.of("Takuzu grids", "012.-_xo*?·", TakuzuGrids::position).square();

  private TakuzuGrids() {}

  private static String position(String grid) {
    String rows = grid.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", ".");
    return TakuzuNotation.givens(inDigits(rows)).text();
  }

  private static String inDigits(String rows) {
    String others = rows.replaceAll("[01./]", "");
    if (others.isEmpty()) {
      return rows;
    }
    if (others.matches("2+")) {
      return withoutTwos(rows);
    }
    boolean digits = rows.contains("0") || rows.contains("1");
    String marks = others.replaceAll("[xo]", "");
    boolean oneBlank =
        marks.isEmpty()
            || (!rows.contains(".")
                && !marks.contains("2")
                && marks.chars().distinct().count() == 1);
    if (!digits && oneBlank) {
      return rows.replace('x', '1').replace('o', '0').replaceAll("[^01/]", ".");
    }
    // An o beside 1s alone is more likely a 0 than a blank.
    if (!rows.contains(".")
        && others.chars().distinct().count() == 1
        && rows.contains("0")
        && rows.contains("1")) {
      return rows.replace(others.charAt(0), '.');
    }
    throw new BadInputException(
        TakuzuTexts.get("grid.mark", BadInputException.quote(others.substring(0, 1))));
  }

  /** A 2 is the blank for some people, and a colour for others. */
  private static String withoutTwos(String rows) {
    boolean blanks = rows.contains(".");
    if (blanks == rows.contains("0")) {
      throw new BadInputException(
          TakuzuTexts.get(blanks ? "grid.twosAndBlanks" : "grid.twosAlone"));
    }
    if (blanks) {
      return rows.replace('1', '0').replace('2', '1');
    }
    if (2 * rows.chars().filter(cell -> cell == '0').count() > rows.replace("/", "").length()) {
      throw new BadInputException(TakuzuTexts.get("grid.manyZeros"));
    }
    return rows.replace('2', '.');
  }
}
