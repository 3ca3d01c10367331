package org.gridhall.minesweeper;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.FileFormat;
import org.gridhall.core.GridFormat;
import org.gridhall.core.Transcript;
import org.gridhall.minesweeper.solver.MinesweeperTexts;

/** Typed layouts of mines, in the marks that people use for them. */
final class MinesweeperGrids implements FileFormat {
  private static final FileFormat GRIDS =
      GridFormat.of("Minesweeper grids", "*xmb#?.-_o012345678f!", MinesweeperGrids::position);
  private static final Pattern COUNT =
      Pattern.compile("(?i)(?<!\\d)(\\d{1,4}) mines?\\b|mines(?: ?[:=] ?| )(\\d{1,4})");

  private static final String MINE_MARKS = "*xmb";

  @Override
  public String name() {
    return GRIDS.name();
  }

  @Override
  public List<String> extensions() {
    return GRIDS.extensions();
  }

  @Override
  public boolean recognises(String text) {
    return GRIDS.recognises(text);
  }

  @Override
  public List<Transcript> read(String text) {
    return GRIDS.read(text).stream().map(MinesweeperGrids::withCount).toList();
  }

  /** A board that shows no mines may have their number in its title. */
  private static Transcript withCount(Transcript grid) {
    Matcher count = COUNT.matcher(grid.title());
    return count.find()
        ? grid.withOptions(
            Map.of(
                MinesweeperOptions.MINES.key(),
                Objects.requireNonNullElse(count.group(1), count.group(2))))
        : grid;
  }

  private static String position(String grid) {
    String lower = grid.toLowerCase(Locale.ROOT);
    if (hasAny(grid, "#?")) {
      return withCoveredMark(lower);
    }
    if (MINE_MARKS.chars().filter(mark -> lower.indexOf(mark) >= 0).count() > 1) {
      throw new BadInputException(MinesweeperTexts.get("grid.twoMarks"));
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

  /** Where a mark of its own covers a cell, a dot or a space is an open one with no number. */
  private static String withCoveredMark(String grid) {
    String seen = grid.replaceAll("[-._ ]", "0").replaceAll("[#?]", ".");

    if (hasAny(grid, MINE_MARKS + "o!")
        || !hasAny(grid, "12345678")
        || (grid.contains("#") && grid.contains("?"))) {
      throw new BadInputException(MinesweeperTexts.get("grid.coveredMark"));
    }
    return seen;
  }

  /** Other programs give these symbols other meanings, so only our own notation will do. */
  private static String inProgress(String grid) {
    if (hasAny(grid.toLowerCase(Locale.ROOT), "xmb-_o ")) {
      throw new BadInputException(MinesweeperTexts.get("grid.inProgress"));
    }
    return grid;
  }

  private static String fromOnes(String rows) {
    boolean numbers = hasAny(rows, "2345678") || (hasAny(rows, "0") && hasAny(rows, "."));
    if (numbers && hasAny(rows, ".")) {
      return rows;
    }
    if (numbers || !hasAny(rows, "1")) {
      throw new BadInputException(MinesweeperTexts.get("grid.noMines"));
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
