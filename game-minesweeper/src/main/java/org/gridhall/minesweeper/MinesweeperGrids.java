package org.gridhall.minesweeper;

import java.util.Locale;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GridFormat;

/** Typed layouts of mines, in the marks that people use for them. */
final class MinesweeperGrids {
  static final FileFormat FORMAT =
      GridFormat.of("Minesweeper grids", "*xmb#.-_o012345678f!", MinesweeperGrids::position);

  private static final String MINE_MARKS = "*xmb";

  private MinesweeperGrids() {}

  private static String position(String grid) {
    if (grid.contains("#")) {
      throw new BadInputException(
          "The grid has #, which could be a mine or a covered cell; mark the mines with *.");
    }
    String lower = grid.toLowerCase(Locale.ROOT);
    if (MINE_MARKS.chars().filter(mark -> lower.indexOf(mark) >= 0).count() > 1) {
      throw new BadInputException(
          "The grid has two marks that could be mines; use * for them all.");
    }
    if (hasAny(grid, "fF!")) {
      return inProgress(grid);
    }
    String rows = lower.replaceAll("[xmb]", "*").replaceAll("[-_o ]", ".");
    if (!rows.contains("*")) {
      return fromOnes(rows);
    }
    if (!hasAny(rows, "12345678")) {
      return hasAny(rows, ".") && hasAny(rows, "0") ? inProgress(grid) : rows.replace('0', '.');
    }
    return hasAny(lower, ".-_o") ? inProgress(grid) : fromAnswerKey(rows.replace('.', '0'));
  }

  /** Other programs give these symbols other meanings, so only our own notation will do. */
  private static String inProgress(String grid) {
    if (hasAny(grid.toLowerCase(Locale.ROOT), "xmb-_o ")) {
      throw new BadInputException(
          "The grid has numbers or flags, so its other cells could be open or covered;"
              + " use only * for a mine and a dot for a safe cell.");
    }
    return grid;
  }

  private static String fromOnes(String rows) {
    if (!hasAny(rows, "1") || hasAny(rows, "2345678") || (hasAny(rows, "0") && hasAny(rows, "."))) {
      throw new BadInputException("The grid does not show where the mines are; mark them with *.");
    }
    return rows.replace('1', '*').replace('0', '.');
  }

  private static String fromAnswerKey(String rows) {
    MinesweeperNotation.requireTrueNumbers(Field.of(Board.parse(rows, Square.ALL)));
    return rows.replaceAll("[0-8]", ".");
  }

  private static boolean hasAny(String rows, String symbols) {
    return rows.chars().anyMatch(symbol -> symbols.indexOf(symbol) >= 0);
  }
}
