package org.gridhall.noahsark.pairing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;

/**
 * Paths with any number of turns. Two cells are joined if they touch, or border on the same region
 * of connected empty cells. Regions only grow and merge, so a move needs no flood fill.
 */
final class AnyPaths implements Paths {
  private static final short TAKEN = 0;

  private static final BitSet NO_CELLS = new BitSet();

  private final int width;

  /** By row, each empty cell's label, which it keeps for good. */
  private final short[][] labels;

  /** The region of each label, named by one of the labels that have merged into it. */
  private short[] regions;

  /** The cells beside each region. */
  private BitSet[] borders;

  /** Begins with a full board. */
  AnyPaths(int width, int height) {
    this(width, new short[height][width], new short[] {TAKEN}, new BitSet[] {NO_CELLS});
  }

  private AnyPaths(int width, short[][] labels, short[] regions, BitSet[] borders) {
    this.width = width;
    this.labels = labels;
    this.regions = regions;
    this.borders = borders;
  }

  @Override
  public AnyPaths without(List<Cell> emptied) {
    AnyPaths copy = new AnyPaths(width, labels.clone(), regions.clone(), borders.clone());
    emptied.forEach(copy::empty);
    return copy;
  }

  @Override
  public BitSet reach(Cell from) {
    BitSet reach = new BitSet();
    for (Direction side : Direction.SIDES) {
      Cell next = from.step(side);
      if (contains(next)) {
        reach.or(borders[regions[label(next)]]);
        reach.set(index(next));
      }
    }
    return reach;
  }

  @Override
  public boolean isOpen(Cell neighbour) {
    return contains(neighbour) && label(neighbour) != TAKEN;
  }

  /** Goes straight on wherever that is no longer, so that it does not look like a staircase. */
  @Override
  public List<Cell> route(Cell from, Cell to) {
    int[] distances = distancesTo(to, from);
    List<Cell> path = new ArrayList<>(List.of(from));
    Cell here = from;
    int heading = 0;
    for (int left = distances[index(from)] - 1; left >= 0; left--) {
      Cell next = here.step(Direction.SIDES.get(heading));
      while (!contains(next) || distances[index(next)] != left) {
        heading = (heading + 1) % Direction.SIDES.size();
        next = here.step(Direction.SIDES.get(heading));
      }
      here = next;
      path.add(here);
    }
    return path;
  }

  /** Joins a cell and the regions beside it into one. Only for a copy that nobody has seen yet. */
  private void empty(Cell cell) {
    BitSet border = reach(cell);
    short region = TAKEN;
    for (Direction side : Direction.SIDES) {
      Cell next = cell.step(side);
      if (isOpen(next)) {
        region = region == TAKEN ? regions[label(next)] : merge(region, regions[label(next)]);
      }
    }
    if (region == TAKEN) {
      region = (short) regions.length;
      regions = Arrays.copyOf(regions, region + 1);
      borders = Arrays.copyOf(borders, region + 1);
      regions[region] = region;
    }
    borders[region] = border;
    labels[cell.row()] = labels[cell.row()].clone();
    labels[cell.row()][cell.column()] = region;
  }

  private short merge(short kept, short other) {
    if (kept != other) {
      for (int label = 0; label < regions.length; label++) {
        regions[label] = regions[label] == other ? kept : regions[label];
      }
      borders[other] = NO_CELLS;
    }
    return kept;
  }

  private int[] distancesTo(Cell goal, Cell start) {
    int[] distances = new int[width * labels.length];
    Arrays.fill(distances, -1);
    distances[index(goal)] = 0;
    List<Cell> queue = new ArrayList<>(List.of(goal));
    for (int head = 0; head < queue.size() && distances[index(start)] < 0; head++) {
      Cell cell = queue.get(head);
      for (Direction side : Direction.SIDES) {
        Cell next = cell.step(side);
        if ((isOpen(next) || next.equals(start)) && distances[index(next)] < 0) {
          distances[index(next)] = distances[index(cell)] + 1;
          queue.add(next);
        }
      }
    }
    return distances;
  }

  private boolean contains(Cell cell) {
    return cell.column() >= 0
        && cell.column() < width
        && cell.row() >= 0
        && cell.row() < labels.length;
  }

  private int label(Cell cell) {
    return labels[cell.row()][cell.column()];
  }

  private int index(Cell cell) {
    return cell.row() * width + cell.column();
  }
}
