package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;

/**
 * Numbers a board's cells inside a border two cells thick, so that the cells near one are found by
 * adding offsets, with no test for the edge.
 */
record Grid(int width, int height) {
  private static final int BORDER = 2;

  /** Returns the length of an array that is indexed by cell. */
  int size() {
    return stride() * (height + 2 * BORDER);
  }

  int area() {
    return width * height;
  }

  int offset(int columns, int rows) {
    return rows * stride() + columns;
  }

  int index(Cell cell) {
    return offset(cell.column() + BORDER, cell.row() + BORDER);
  }

  Cell cell(int index) {
    return new Cell(index % stride() - BORDER, index / stride() - BORDER);
  }

  /** Returns the cells of the board in reading order. */
  int[] indices() {
    int[] indices = new int[area()];
    Arrays.setAll(indices, i -> offset(i % width + BORDER, i / width + BORDER));
    return indices;
  }

  /** Returns the offsets of a cell's eight neighbours, in the order of {@link Direction#ALL}. */
  int[] ring() {
    return Direction.ALL.stream().mapToInt(way -> offset(way.columns(), way.rows())).toArray();
  }

  /** Returns how many steps a king needs between two cells. */
  int distance(int one, int other) {
    return Math.max(
        Math.abs(one % stride() - other % stride()), Math.abs(one / stride() - other / stride()));
  }

  /** Returns whether two cells are neighbours, or the same. */
  boolean touch(int one, int other) {
    int gap = Math.abs(one - other);
    return gap <= 1 || Math.abs(gap - stride()) <= 1;
  }

  private int stride() {
    return width + 2 * BORDER;
  }
}
