package org.gridhall.samegame.dealer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable board as its columns, none empty, each a stack of kinds from the bottom up. */
public final class Stacks {
  static final int NONE = -1;

  private final byte[][] columns;

  private Stacks(byte[][] columns) {
    this.columns = columns;
  }

  /** Returns a full board of these kinds, given column by column from the bottom up. */
  static Stacks full(List<Integer> kinds, int height) {
    byte[][] columns = new byte[kinds.size() / height][height];
    for (int index = 0; index < kinds.size(); index++) {
      columns[index / height][index % height] = kinds.get(index).byteValue();
    }
    return new Stacks(columns);
  }

  /** Returns the kind at a place, counted from 0, or -1 where there is no tile. */
  public int kindAt(int column, int level) {
    boolean inside =
        column >= 0 && column < columns.length && level >= 0 && level < columns[column].length;
    return inside ? columns[column][level] : NONE;
  }

  int tiles() {
    int tiles = 0;
    for (byte[] column : columns) {
      tiles += column.length;
    }
    return tiles;
  }

  /** Returns how many tiles touch no other of their kind. */
  int loners() {
    int loners = 0;
    for (int column = 0; column < columns.length; column++) {
      for (int level = 0; level < columns[column].length; level++) {
        loners += isLoner(column, level) ? 1 : 0;
      }
    }
    return loners;
  }

  /** Returns whether some kind is down to one tile, which can never go. */
  boolean hasLastOfAKind() {
    int once = 0;
    int twice = 0;
    for (byte[] column : columns) {
      for (byte kind : column) {
        twice |= once & (1 << kind);
        once |= 1 << kind;
      }
    }
    return once != twice;
  }

  /** Returns the tiles of each group. */
  List<List<Spot>> groups() {
    boolean[][] seen = new boolean[columns.length][];
    Arrays.setAll(seen, column -> new boolean[columns[column].length]);
    List<List<Spot>> groups = new ArrayList<>();
    for (int column = 0; column < columns.length; column++) {
      for (int level = 0; level < columns[column].length; level++) {
        if (!seen[column][level] && !isLoner(column, level)) {
          groups.add(flood(new Spot(column, level), seen));
        }
      }
    }
    return groups;
  }

  Stacks without(List<Spot> group) {
    byte[][] next = columns.clone();
    for (Spot spot : group) {
      if (next[spot.column()] == columns[spot.column()]) {
        next[spot.column()] = columns[spot.column()].clone();
      }
      next[spot.column()][spot.level()] = NONE;
    }
    int width = 0;
    for (int column = 0; column < next.length; column++) {
      byte[] stack = next[column] == columns[column] ? next[column] : fallen(next[column]);
      if (stack.length > 0) {
        next[width++] = stack;
      }
    }
    return new Stacks(Arrays.copyOf(next, width));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stacks that && Arrays.deepEquals(columns, that.columns);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(columns);
  }

  private static byte[] fallen(byte[] holed) {
    int height = 0;
    for (byte kind : holed) {
      if (kind != NONE) {
        holed[height++] = kind;
      }
    }
    return Arrays.copyOf(holed, height);
  }

  private boolean isLoner(int column, int level) {
    int kind = columns[column][level];
    return kindAt(column, level - 1) != kind
        && kindAt(column, level + 1) != kind
        && kindAt(column - 1, level) != kind
        && kindAt(column + 1, level) != kind;
  }

  private List<Spot> flood(Spot first, boolean[][] seen) {
    int kind = kindAt(first.column(), first.level());
    List<Spot> group = new ArrayList<>();
    join(group, first.column(), first.level(), kind, seen);
    for (int next = 0; next < group.size(); next++) {
      Spot spot = group.get(next);
      join(group, spot.column() - 1, spot.level(), kind, seen);
      join(group, spot.column() + 1, spot.level(), kind, seen);
      join(group, spot.column(), spot.level() - 1, kind, seen);
      join(group, spot.column(), spot.level() + 1, kind, seen);
    }
    return group;
  }

  private void join(List<Spot> group, int column, int level, int kind, boolean[][] seen) {
    if (kindAt(column, level) == kind && !seen[column][level]) {
      seen[column][level] = true;
      group.add(new Spot(column, level));
    }
  }
}
