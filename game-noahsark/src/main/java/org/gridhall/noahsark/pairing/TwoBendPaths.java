package org.gridhall.noahsark.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;

/**
 * Paths of at most three straight legs, which may use the ring of cells around the board. Lines and
 * the places in them count from that ring, so a1 is place 1 of row 1.
 */
final class TwoBendPaths implements Paths {
  /** Hears of a taken cell that a path ends on. */
  private interface Ends {
    void add(int line, int place);
  }

  /** The taken places of each row. */
  private final BitSet[] rows;

  /** The taken places of each column. */
  private final BitSet[] columns;

  /** Begins with a full board. */
  TwoBendPaths(int width, int height) {
    this(fullLines(height, width), fullLines(width, height));
  }

  private TwoBendPaths(BitSet[] rows, BitSet[] columns) {
    this.rows = rows;
    this.columns = columns;
  }

  @Override
  public TwoBendPaths without(List<Cell> emptied) {
    BitSet[] newRows = rows.clone();
    BitSet[] newColumns = columns.clone();
    for (Cell cell : emptied) {
      empty(newRows, cell.row() + 1, cell.column() + 1);
      empty(newColumns, cell.column() + 1, cell.row() + 1);
    }
    return new TwoBendPaths(newRows, newColumns);
  }

  @Override
  public BitSet reach(Cell from) {
    BitSet reach = new BitSet();
    int width = columns.length - 2;
    Ends inRows = (row, column) -> reach.set((row - 1) * width + column - 1);
    Ends inColumns = (column, row) -> inRows.add(row, column);
    for (int step = -1; step <= 1; step += 2) {
      sweep(rows, columns.length, from.row() + 1, from.column() + 1, step, inRows);
      sweep(columns, rows.length, from.column() + 1, from.row() + 1, step, inColumns);
    }
    return reach;
  }

  @Override
  public boolean isOpen(Cell neighbour) {
    return !rows[neighbour.row() + 1].get(neighbour.column() + 1);
  }

  /** Of equally short paths, takes one with the fewest bends. */
  @Override
  public List<Cell> route(Cell from, Cell to) {
    Stream<List<Cell>> viaColumns =
        IntStream.range(-1, columns.length - 1)
            .mapToObj(x -> List.of(from, new Cell(x, from.row()), new Cell(x, to.row()), to));
    Stream<List<Cell>> viaRows =
        IntStream.range(-1, rows.length - 1)
            .mapToObj(y -> List.of(from, new Cell(from.column(), y), new Cell(to.column(), y), to));
    return Stream.concat(viaColumns, viaRows)
        .map(this::walk)
        .filter(path -> !path.isEmpty())
        .min(Comparator.<List<Cell>>comparingInt(List::size).thenComparingInt(TwoBendPaths::bends))
        .orElseThrow();
  }

  /**
   * Follows at once all the paths that run along a cell's own line, then across the lines to one
   * side, then along the line that they have come to. The first and last legs may have no length.
   */
  private static void sweep(BitSet[] lines, int length, int start, int place, int step, Ends ends) {
    int blocked = lines[start].nextSetBit(place + 1);
    BitSet crossing = new BitSet(length);
    crossing.set(lines[start].previousSetBit(place - 1) + 1, blocked < 0 ? length : blocked);
    for (int line = start + step;
        line >= 0 && line < lines.length && !crossing.isEmpty();
        line += step) {
      BitSet taken = lines[line];
      int at = crossing.nextSetBit(0);
      while (at >= 0) {
        int before = taken.previousSetBit(at);
        int after = taken.nextSetBit(at);
        if (before >= 0) {
          ends.add(line, before);
        }
        if (after < 0) {
          break;
        }
        ends.add(line, after);
        at = crossing.nextSetBit(after + 1);
      }
      crossing.andNot(taken);
    }
  }

  /** Returns the cells along some corners as far as the last; none if an animal is in the way. */
  private List<Cell> walk(List<Cell> corners) {
    Cell here = corners.get(0);
    Cell goal = corners.get(corners.size() - 1);
    List<Cell> path = new ArrayList<>(List.of(here));
    for (Cell corner : corners) {
      while (!here.equals(corner) && !here.equals(goal)) {
        here =
            here.plus(
                Integer.signum(corner.column() - here.column()),
                Integer.signum(corner.row() - here.row()));
        if (!here.equals(goal) && !isOpen(here)) {
          return List.of();
        }
        path.add(here);
      }
    }
    return path;
  }

  private static int bends(List<Cell> path) {
    int bends = 0;
    for (int i = 2; i < path.size(); i++) {
      Cell one = path.get(i - 2);
      Cell other = path.get(i);
      bends += one.row() != other.row() && one.column() != other.column() ? 1 : 0;
    }
    return bends;
  }

  private static void empty(BitSet[] lines, int line, int place) {
    lines[line] = lines[line].get(0, lines[line].length());
    lines[line].clear(place);
  }

  private static BitSet[] fullLines(int count, int length) {
    BitSet full = new BitSet();
    full.set(1, length + 1);
    BitSet[] lines = new BitSet[count + 2];
    Arrays.setAll(lines, line -> line == 0 || line > count ? new BitSet() : full);
    return lines;
  }
}
