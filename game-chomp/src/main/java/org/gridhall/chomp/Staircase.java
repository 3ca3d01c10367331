package org.gridhall.chomp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;
import org.jspecify.annotations.Nullable;

/** The shape of a bar: the lengths of its rows, none longer than the one above. Immutable. */
final class Staircase {
  private final int[] rows;
  private final int tiles;

  private Staircase(int[] lengths) {
    int height = 0;
    int sum = 0;
    while (height < lengths.length && lengths[height] > 0) {
      sum += lengths[height++];
    }
    this.rows = Arrays.copyOf(lengths, height);
    this.tiles = sum;
  }

  /** Returns the shape with these rows from the top; the last ones may be empty. */
  static Staircase of(int... lengths) {
    return new Staircase(lengths);
  }

  int width() {
    return row(0);
  }

  int height() {
    return rows.length;
  }

  /** Returns how many tiles are left, the poison included. */
  int tiles() {
    return tiles;
  }

  /** Returns the length of a row, which is 0 below the last. */
  int row(int index) {
    return index < rows.length ? rows[index] : 0;
  }

  int column(int index) {
    int length = 0;
    while (row(length) > index) {
      length++;
    }
    return length;
  }

  /** Returns every tile but the poison. */
  List<Cell> bites() {
    List<Cell> bites = new ArrayList<>(tiles);
    for (int row = 0; row < rows.length; row++) {
      for (int column = row == 0 ? 1 : 0; column < rows[row]; column++) {
        bites.add(new Cell(column, row));
      }
    }
    return bites;
  }

  /** Returns the tiles that can be bitten off alone. */
  List<Cell> singleTileBites() {
    return IntStream.range(0, rows.length)
        .filter(row -> rows[row] > row(row + 1))
        .mapToObj(row -> new Cell(rows[row] - 1, row))
        .toList();
  }

  Staircase after(Cell bite) {
    int[] left = rows.clone();
    for (int row = bite.row(); row < left.length; row++) {
      left[row] = Math.min(left[row], bite.column());
    }
    return new Staircase(left);
  }

  /** Returns the one bite that leaves a shape, if there is one. */
  Optional<Cell> biteLeaving(Staircase goal) {
    int row = 0;
    while (row < rows.length && rows[row] == goal.row(row)) {
      row++;
    }
    return Optional.of(new Cell(goal.row(row), row))
        .filter(bite -> bite.column() < row(bite.row()) && after(bite).equals(goal));
  }

  boolean fitsIn(Staircase outline) {
    return IntStream.range(0, rows.length).allMatch(row -> rows[row] <= outline.row(row));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Staircase shape && Arrays.equals(rows, shape.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(rows);
  }

  @Override
  public String toString() {
    return Arrays.toString(rows);
  }
}
