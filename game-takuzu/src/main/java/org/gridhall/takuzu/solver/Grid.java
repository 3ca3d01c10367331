package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;

/**
 * A changeable grid, kept as a red and a blue bit mask for each {@link Line}. It remembers the
 * order in which it was filled, so that a supposition can be taken back.
 */
public final class Grid {
  /** The longest side: a line must fit an {@code int}, and a set of lines a {@code long}. */
  public static final int MAX_SIZE = 30;

  private static final int STRIDE = 32;

  private final Twins twins;
  private final int size;
  private final int wholeLine;
  private final int[] reds;
  private final int[] blues;
  private final int[] trail;
  private int filled;
  private long finishedLines;

  Grid(Twins twins, int size) {
    this.twins = twins;
    this.size = size;
    this.wholeLine = (1 << size) - 1;
    this.reds = new int[2 * size];
    this.blues = new int[2 * size];
    this.trail = new int[size * size];
  }

  /** Returns a grid of an even size with these placements, each in a cell of its own. */
  public static Grid of(Twins twins, int size, List<Placement> placements) {
    Grid grid = new Grid(twins, size);
    placements.forEach(grid::place);
    return grid;
  }

  /** Returns whether a cell has that colour. */
  public boolean holds(Placement placement) {
    Cell cell = placement.cell();
    return ((mask(cell.row(), placement.colour()) >> cell.column()) & 1) != 0;
  }

  /** Returns the filled cells, in the order that they were filled. */
  public List<Placement> placements() {
    return placementsSince(0);
  }

  List<Placement> placementsSince(int mark) {
    List<Placement> placements = new ArrayList<>(filled - mark);
    for (int i = mark; i < filled; i++) {
      int row = trail[i] / STRIDE;
      int column = trail[i] % STRIDE;
      CellColour colour = ((reds[row] >> column) & 1) != 0 ? CellColour.RED : CellColour.BLUE;
      placements.add(new Placement(new Cell(column, row), colour));
    }
    return placements;
  }

  Grid copy() {
    return of(twins, size, placements());
  }

  Grid emptied() {
    return new Grid(twins, size);
  }

  int size() {
    return size;
  }

  /** Returns the number of filled cells, which also serves as a mark to {@link #rewind} to. */
  int filled() {
    return filled;
  }

  boolean isFull() {
    return filled == trail.length;
  }

  boolean isEmpty(Cell cell) {
    return ((empties(cell.row()) >> cell.column()) & 1) != 0;
  }

  List<Cell> emptyCells() {
    return IntStream.range(0, size)
        .boxed()
        .flatMap(row -> new Line(size, row).cells(empties(row)).stream())
        .toList();
  }

  int mask(int line, CellColour colour) {
    return colour == CellColour.RED ? reds[line] : blues[line];
  }

  int empties(int line) {
    return wholeLine & ~(reds[line] | blues[line]);
  }

  /** Returns how many more cells of a colour a line needs; less than none if it has too many. */
  int lacking(int line, CellColour colour) {
    return size / 2 - Integer.bitCount(mask(line, colour));
  }

  long allLines() {
    return (1L << (2 * size)) - 1;
  }

  /** Returns the line that crosses another at a place. */
  int crossing(int line, int place) {
    return line < size ? size + place : place;
  }

  /** Returns the set of the lines that one must differ from: those that run the same way. */
  long parallels(int line) {
    return twins == Twins.ALLOWED
        ? 0
        : ((long) wholeLine << (line < size ? 0 : size)) & ~(1L << line);
  }

  /** Returns the set of finished lines that a line could still become a twin of. */
  long possibleTwins(int line) {
    return agreeing(parallels(line) & finishedLines, reds[line], blues[line]);
  }

  /** Returns those of a set of lines that clash with none of these red and blue places. */
  long agreeing(long lines, int red, int blue) {
    long agreeing = 0;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      if (((reds[line] & blue) | (blues[line] & red)) == 0) {
        agreeing |= 1L << line;
      }
    }
    return agreeing;
  }

  void place(Placement placement) {
    place(placement.cell().row(), placement.cell().column(), placement.colour());
  }

  /** Fills an empty place of a line. */
  void place(int line, int place, CellColour colour) {
    int row = line < size ? line : place;
    int column = line < size ? place : line - size;
    int[] masks = colour == CellColour.RED ? reds : blues;
    masks[row] |= 1 << column;
    masks[size + column] |= 1 << row;
    trail[filled++] = row * STRIDE + column;
    finishedLines |= empties(row) == 0 ? 1L << row : 0;
    finishedLines |= empties(size + column) == 0 ? 1L << (size + column) : 0;
  }

  /** Empties the latest cells until only so many are filled. */
  void rewind(int mark) {
    while (filled > mark) {
      filled--;
      int row = trail[filled] / STRIDE;
      int column = trail[filled] % STRIDE;
      erase(row, column);
      erase(size + column, row);
    }
  }

  private void erase(int line, int place) {
    reds[line] &= ~(1 << place);
    blues[line] &= ~(1 << place);
    finishedLines &= ~(1L << line);
  }
}
