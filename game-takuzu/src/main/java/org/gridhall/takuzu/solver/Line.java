package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/**
 * A row or a column.
 *
 * @param size the side of the grid
 * @param index the rows count from 0, and the columns follow them
 */
public record Line(int size, int index) {
  /** Returns the rows, then the columns. */
  public static List<Line> all(int size) {
    return IntStream.range(0, 2 * size).mapToObj(index -> new Line(size, index)).toList();
  }

  /** Returns a cell's row. */
  public static Line rowOf(Cell cell, int size) {
    return new Line(size, cell.row());
  }

  static List<Line> in(long set, int size) {
    return all(size).stream().filter(line -> ((set >> line.index) & 1) != 0).toList();
  }

  static List<Line> through(Cell cell, int size) {
    return List.of(rowOf(cell, size), new Line(size, size + cell.column()));
  }

  /** Returns whether the line runs across. */
  public boolean isRow() {
    return index < size;
  }

  /** Returns the cell at a place, counted from 0 at the left or the top. */
  public Cell cell(int place) {
    return isRow() ? new Cell(place, index) : new Cell(index - size, place);
  }

  /** Returns every cell, in order. */
  public List<Cell> cells() {
    return cells(-1);
  }

  List<Cell> cells(int places) {
    List<Cell> cells = new ArrayList<>(size);
    for (int place = 0; place < size; place++) {
      if (((places >> place) & 1) != 0) {
        cells.add(cell(place));
      }
    }
    return cells;
  }

  /** Returns the mask in which only a cell of this line is set. */
  int bit(Cell cell) {
    return 1 << (isRow() ? cell.column() : cell.row());
  }

  /** Returns the name that begins a sentence, such as "Row 3". */
  public Phrase title() {
    return TakuzuTexts.get(isRow() ? "row.title" : "column.title", label());
  }

  /** Returns the name within a sentence, such as "column c". */
  public Phrase name() {
    return TakuzuTexts.get(isRow() ? "row" : "column", label());
  }

  private Object label() {
    return isRow() ? index + 1 : Cell.columnName(index - size);
  }
}
