package org.gridhall.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds where each grid of a text begins and ends. {@link GridFormat} states the rule. */
final class GridReader {

  private static final Pattern SIZE =
      Pattern.compile("(?i)(size[ :=]*+)?(\\d{1,3})(?:(?: ?([x×]) ?| )(\\d{1,3})(?: \\d{1,4})?)?");
  private static final Pattern PROSE = Pattern.compile("\\p{Lu}\\p{Ll}{2}|\\p{L}{2}[ :]");
  private static final Pattern LETTERS = Pattern.compile("\\p{L}{2,}+");

  private final GridShape shape;
  private final UnaryOperator<String> toPosition;
  private final List<GridLine> lines;
  private final List<Transcript> found = new ArrayList<>();

  // The grid that is being read: its rows, those of them with a cell, its stated size and its
  // title.
  private final List<GridLine> rows = new ArrayList<>();
  private final List<GridLine> filled = new ArrayList<>();
  private List<Integer> sides = List.of();
  private String title = "";

  GridReader(String text, GridShape shape, UnaryOperator<String> toPosition) {
    this.shape = shape;
    this.toPosition = toPosition;
    this.lines = GridLine.allOf(text);
  }

  /** Returns the lines that are rows or whole grids. */
  Stream<GridLine> linesWithCells() {
    return lines.stream().filter(line -> isPlainRow(line) || wholeGrid(line).isPresent());
  }

  List<Transcript> grids() {
    for (int index = 0; index < lines.size(); index++) {
      GridLine line = lines.get(index);
      Optional<String> whole = wholeGrid(line);
      if (line.width() == 0) {
        rows.addAll(line.delimited() ? List.of(line) : List.of());
      } else if (whole.isPresent()) {
        endGrid();
        title = line.filled().get(0).equals(whole.get()) ? title : line.filled().get(0);
        add(line.number(), whole::get);
      } else if (!tookAsSize(index)) {
        readRowOrTitle(index);
      }
    }
    endGrid();
    return found;
  }

  private void readRowOrTitle(int index) {
    GridLine line = lines.get(index);
    GridLine last = filled.isEmpty() ? line : filled.get(filled.size() - 1);
    int width =
        last.width() == last.filled().size() && hasPadding() ? last.width() : last.cells().size();
    int height = shape.height(sides, width);
    if (isRow(index)) {
      GridLine above = at(index - 1);
      boolean gap = above.width() == 0 && !(above.delimited() && !hasPadding());
      boolean lone = filled.size() == 1 || !isPlainRow(at(index + 1));
      // A blank line ends nothing while the grid lacks rows, or beside a lone row of its width.
      boolean goesOn = height == 0 ? lone && line.width() == last.width() : filled.size() < height;
      if (gap && !goesOn) {
        endGrid();
      }
      rows.add(line);
      filled.add(line);
    } else if (!line.words().startsWith("#") || filled.isEmpty() || filled.size() >= height) {
      endGrid();
      rows.clear();
      title = line.words().replaceFirst("(?i)^[#\\s]*((start|end)\\b.*)?", "").strip();
    }
  }

  /** Bare numbers are a size if they give the next row's width, and are not as wide themselves. */
  private boolean tookAsSize(int index) {
    GridLine line = lines.get(index);
    Matcher size = SIZE.matcher(line.words());
    if (!size.matches() || isAmongFields(index)) {
      return false;
    }
    String second = Objects.requireNonNullElse(size.group(4), size.group(2));
    List<Integer> stated = List.of(Integer.valueOf(size.group(2)), Integer.valueOf(second));
    GridLine next = at(index + (at(index + 1).width() > 0 ? 1 : 2));
    boolean asWide = line.width() == (filled.isEmpty() ? next : filled.get(0)).width();
    List<Integer> widths = List.of(next.width(), next.cells().size(), next.width() - 1);
    boolean isSize =
        (size.group(1) != null || size.group(3) != null)
            ? !(asWide && line.words().matches("[01xX ]+")) && !stated.contains(0)
            : next.width() != line.width()
                && stated.stream().filter(side -> side > 2).anyMatch(widths::contains);
    boolean endMark = line.words().equals("0 0") && !filled.isEmpty() && !asWide;
    if (isSize || endMark) {
      endGrid();
      sides = endMark ? List.of() : stated;
    }
    return isSize || endMark;
  }

  /** Words as wide as the row beside them may be a row with a slip in it, and so are no title. */
  private boolean isRow(int index) {
    GridLine line = lines.get(index);
    return isPlainRow(line)
        || isAmongFields(index)
        || (filled.isEmpty() && GridShape.counts(line.filled()) && isPlainRow(at(index + 1)))
        || (isMostlyCells(line)
            && Stream.of(at(index - 1), at(index + 1))
                .filter(row -> isPlainRow(row) && row.delimited() == line.delimited())
                .anyMatch(
                    row ->
                        row.width() == line.width() || row.cells().size() == line.cells().size()));
  }

  /** Below a row of as many fields, a lone label or a few digits are a row too, and no size. */
  private boolean isAmongFields(int index) {
    GridLine line = lines.get(index);
    return line.delimited()
        && !filled.isEmpty()
        && at(index - 1).parts().size() == line.parts().size()
        && (at(index - 1).width() > 0 || !hasPadding())
        && line.words().matches("\\w{1,2}(?: \\d){0,2}");
  }

  private boolean isPlainRow(GridLine line) {
    return isMostlyCells(line) && !isProse(line.words());
  }

  private boolean isProse(String text) {
    return (shape.isAlphabet() && PROSE.matcher(text).find())
        || !LETTERS.matcher(text).results().allMatch(word -> shape.areSymbols(word.group()));
  }

  private boolean isMostlyCells(GridLine line) {
    List<String> cells = line.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    long known = cells.stream().filter(shape::isCell).count();
    boolean comment = cells.indexOf("#") == 0 && (known < cells.size() || known == 1);
    return known > 0 && 2 * known >= cells.size() && !comment;
  }

  /** Returns rows joined by slashes. Beside other fields, n/a is a missing value and no grid. */
  private Optional<String> wholeGrid(GridLine line) {
    List<String> fields = line.delimited() ? line.filled() : List.of(line.words());
    return fields.stream()
        .filter(field -> field.indexOf('/') >= Math.min(fields.size(), 2))
        .filter(field -> shape.areSymbols(field.replace("/", "")) && !isProse(field))
        .findFirst()
        .filter(field -> !fields.get(0).startsWith("#"));
  }

  /** Returns whether empty fields are just the space around the grid so far. */
  private boolean hasPadding() {
    return filled.size() > Board.MAX_SIDE
        || !(filled.isEmpty() || GridShape.leavesCellsEmpty(filled));
  }

  private GridLine at(int index) {
    return index >= 0 && index < lines.size() ? lines.get(index) : GridLine.NONE;
  }

  private void endGrid() {
    if (!filled.isEmpty()) {
      add(filled.get(0).number(), () -> shape.rows(rows, sides));
      rows.clear();
      filled.clear();
    }
  }

  private void add(int line, Supplier<String> grid) {
    Transcript read;
    try {
      read = Transcript.from(toPosition.apply(grid.get()));
    } catch (BadInputException refusal) {
      read = Transcript.refused(refusal.phrase());
    }
    found.add(read.withTitle(title).atLine(line));
    FileFormat.checkCount(found.size());
    title = "";
    sides = List.of();
  }
}
