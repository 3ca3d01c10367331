package org.gridhall.takuzu;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.core.Phrase;
import org.gridhall.takuzu.solver.CellColour;
import org.gridhall.takuzu.solver.Line;
import org.gridhall.takuzu.solver.TakuzuTexts;
import org.gridhall.takuzu.solver.Twins;

/** The three rules, as the ways in which a board breaks them. */
final class Mistakes {
  private Mistakes() {}

  static List<Mistake> on(Board<Square> board, Twins twins) {
    List<Line> lines = Line.all(board.width());
    List<Mistake> mistakes = new ArrayList<>();
    lines.forEach(line -> mistakes.addAll(threeInARow(line, board)));
    lines.forEach(line -> mistakes.addAll(tooMany(line, board)));
    if (twins == Twins.FORBIDDEN) {
      mistakes.addAll(twins(lines, board));
    }
    return mistakes;
  }

  static List<Cell> cellsOf(CellColour colour, Line line, Board<Square> board) {
    return line.cells().stream().filter(cell -> board.at(cell).is(colour)).toList();
  }

  private static List<Mistake> threeInARow(Line line, Board<Square> board) {
    List<Mistake> mistakes = new ArrayList<>();
    List<Cell> cells = line.cells();
    int start = 0;
    for (int end = 1; end <= cells.size(); end++) {
      Square first = board.at(cells.get(start));
      if (end == cells.size() || board.at(cells.get(end)).symbol() != first.symbol()) {
        if (end - start >= 3 && first != Square.EMPTY) {

          mistakes.add(
              Mistake.of(
                  TakuzuTexts.get("mistake.three", line.title(), first.colour().cells(end - start)),
                  cells.subList(start, end)));
        }
        start = end;
      }
    }
    return mistakes;
  }

  private static List<Mistake> tooMany(Line line, Board<Square> board) {
    for (CellColour colour : CellColour.values()) {
      List<Cell> cells = cellsOf(colour, line, board);
      if (cells.size() > line.size() / 2) {

        return List.of(
            Mistake.of(
                TakuzuTexts.get(
                    "mistake.count", line.title(), colour, cells.size(), line.size() / 2),
                cells));
      }
    }
    return List.of();
  }

  private static List<Mistake> twins(List<Line> lines, Board<Square> board) {
    List<String> patterns = lines.stream().map(line -> pattern(line, board)).toList();
    List<Mistake> mistakes = new ArrayList<>();
    for (Line line : lines) {
      String pattern = patterns.get(line.index());
      Line first = lines.get(patterns.indexOf(pattern));
      if (!first.equals(line) && pattern.indexOf(Square.EMPTY.symbol()) < 0) {
        Phrase text =
            TakuzuTexts.get(
                line.isRow() ? "mistake.twinRows" : "mistake.twinColumns",
                first.title(),
                line.name());
        mistakes.add(
            Mistake.of(
                text, Stream.concat(first.cells().stream(), line.cells().stream()).toList()));
      }
    }
    return mistakes;
  }

  /** Returns a line's symbols after its direction, since a row may be the same as a column. */
  private static String pattern(Line line, Board<Square> board) {
    StringBuilder pattern = new StringBuilder(line.isRow() ? "-" : "|");
    line.cells().forEach(cell -> pattern.append(board.at(cell).symbol()));
    return pattern.toString();
  }
}
