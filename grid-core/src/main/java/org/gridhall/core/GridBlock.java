package org.gridhall.core;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.GridLine.Kind;

/** The lines of one grid. It tells the cells that were left empty from the padding around them. */
final class GridBlock {
  private static final String BLANK_MARKS = "._-";

  private final List<GridLine> lines;
  private final List<GridLine> filled;
  private final List<Integer> sides;
  private final boolean square;
  private final boolean delimited;

  GridBlock(List<GridLine> lines, List<Integer> sides, boolean square) {
    this.lines = lines;
    this.filled = lines.stream().filter(line -> line.kind() != Kind.EMPTY).toList();
    this.sides = sides;
    this.square = square;
    this.delimited = filled.stream().anyMatch(GridLine::delimited);
  }

  /** Returns whether a blank cell is an empty field or a space, rather than a mark of its own. */
  boolean leavesCellsEmpty() {
    if (filled.stream().flatMap(line -> line.fields().stream()).anyMatch(GridBlock::isBlankMark)) {
      return false;
    }
    GridLine first = filled.get(0);
    boolean uneven = filled.stream().anyMatch(line -> line.width() != first.width());
    if (delimited) {
      return uneven
          || (first.width() <= 2 && first.width() < first.fields().size())
          || filled.stream().anyMatch(line -> line.start() != first.start() || hasHole(line));
    }
    return square
        && (uneven || 2 * first.width() <= filled.size())
        && filled.stream().anyMatch(line -> line.text().stripTrailing().contains(" "));
  }

  /** Returns the rows, with a space for a cell that was left empty. */
  List<String> rows() {
    if (lines.size() > 4 * Board.MAX_SIDE
        || filled.stream().anyMatch(line -> line.fields().size() > 4 * Board.MAX_SIDE)) {
      throw new BadInputException(
          "The grid is too large: a board has at most " + Board.MAX_SIDE + " cells a side.");
    }
    refuseSizeOrRow();
    if (leavesCellsEmpty()) {
      return delimited ? fromEmptyFields() : fromSpaces();
    }
    int start = filled.stream().mapToInt(GridLine::start).min().orElseThrow();
    int end = filled.stream().mapToInt(GridLine::end).max().orElseThrow();
    return filled.stream().map(line -> cells(line, start, end)).toList();
  }

  private void refuseSizeOrRow() {
    GridLine first = filled.get(0);
    List<Integer> stated = first.sides();
    int width = filled.get(filled.size() - 1).width();
    int below = filled.size() - 1;
    boolean fits =
        stated.equals(List.of(width, below))
            || stated.equals(List.of(below, width))
            || (stated.equals(List.of(width)) && below == width);
    if (!square && sides.isEmpty() && fits && below > 1) {
      throw new BadInputException(
          "Line %s could be a row or the grid's size; write a size as %sx%s."
              .formatted(first.number(), width, below));
    }
  }

  private List<String> fromEmptyFields() {
    List<String> rows = lines.stream().map(line -> cells(line, 0, Integer.MAX_VALUE)).toList();
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    if (filled.stream().anyMatch(line -> line.fields().size() != width)) {
      return rows;
    }
    List<String> padded = padded(rows, width);
    if (sides.size() == 2 && !square) {
      return padded;
    }
    if (!sides.isEmpty()) {
      return cropped(padded, sides.get(0));
    }
    return square ? cropped(padded, Math.min(width, rows.size())) : padded;
  }

  private List<String> fromSpaces() {
    List<String> rows =
        lines.stream()
            .filter(line -> !line.text().isEmpty() || isAmongRows(line))
            .map(GridLine::text)
            .toList();
    int side = sides.isEmpty() ? rows.size() : sides.get(0);
    if (rows.stream().allMatch(GridBlock::hasSpaceAfterEachCell)) {
      rows = rows.stream().map(row -> row.replaceAll("(.).", "$1")).toList();
    }
    int typed = rows.stream().mapToInt(String::length).max().orElseThrow();
    rows = rows.stream().map(String::stripTrailing).toList();
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    if (width > side || (sides.isEmpty() && typed < side - 1)) {
      throw new BadInputException(
          "The rows make no square, whether their spaces are blanks or not; "
              + "check their lengths, and mark each blank with a dot.");
    }
    return cropped(padded(rows, side), side);
  }

  private boolean isAmongRows(GridLine line) {
    return line.number() > filled.get(0).number()
        && line.number() < filled.get(filled.size() - 1).number();
  }

  private static List<String> cropped(List<String> rows, int side) {
    int width = rows.get(0).length();
    int top = margin(rows.size(), side, row -> rows.get(row).isBlank());
    int left = margin(width, side, at -> rows.stream().allMatch(row -> row.charAt(at) == ' '));
    return rows.subList(top, top + side).stream()
        .map(row -> row.substring(left, left + side))
        .toList();
  }

  /** Returns how many empty lines come before the grid, if only one answer loses no cell. */
  private static int margin(int length, int side, IntPredicate empty) {
    int[] used = IntStream.range(0, length).filter(empty.negate()).toArray();
    int least = Math.max(0, used[used.length - 1] + 1 - side);
    int most = Math.min(used[0], length - side);
    if (least != most) {
      throw new BadInputException(
          least > most
              ? "The rows make no square of side %s; part several grids with a title."
                  .formatted(side)
              : "The empty cells at the grid's edge could be blanks or padding; "
                  + "mark each blank with a dot.");
    }
    return least;
  }

  private static String cells(GridLine line, int start, int end) {
    for (String field : line.fields()) {
      if (field.length() > 1) {
        throw new BadInputException(
            "Line %s has the field %s, but a cell is one character."
                .formatted(line.number(), BadInputException.quote(field)));
      }
    }
    return line.fields().stream()
        .limit(end)
        .skip(start)
        .map(field -> field.isEmpty() ? " " : field)
        .collect(Collectors.joining());
  }

  private static List<String> padded(List<String> rows, int width) {
    return rows.stream().map(row -> row + " ".repeat(width - row.length())).toList();
  }

  private static boolean hasSpaceAfterEachCell(String row) {
    return IntStream.range(0, row.length()).allMatch(at -> at % 2 == 0 || row.charAt(at) == ' ');
  }

  private static boolean hasHole(GridLine line) {
    return line.fields().subList(line.start(), line.end()).contains("");
  }

  private static boolean isBlankMark(String field) {
    return field.length() == 1 && BLANK_MARKS.contains(field);
  }
}
