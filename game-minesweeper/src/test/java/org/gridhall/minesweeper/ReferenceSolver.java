package org.gridhall.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An exact player that shares nothing with the solver. It opens a cell only when a search finds no
 * layout with a mine there that fits the open numbers and the total.
 */
final class ReferenceSolver {
  private static final int UNKNOWN = -1;

  private final int[][] neighbours;
  private final boolean[] mined;
  private final boolean[] open;
  private final int[] numbers;
  private final int mines;

  /** For each cell: 1 for a mine, 0 for none, or UNKNOWN. */
  private final int[] proven;

  ReferenceSolver(String layout) {
    String cells = layout.replace("/", "");
    int width = (layout + "/").indexOf('/');
    int area = cells.length();
    mined = new boolean[area];
    open = new boolean[area];
    neighbours = new int[area][];
    for (int cell = 0; cell < area; cell++) {
      int here = cell;
      mined[cell] = cells.charAt(cell) == '*';
      neighbours[cell] =
          IntStream.range(Math.max(0, cell - width - 1), Math.min(area, cell + width + 2))
              .filter(other -> other != here && Math.abs(other % width - here % width) <= 1)
              .filter(other -> Math.abs(other / width - here / width) <= 1)
              .toArray();
    }
    numbers =
        Stream.of(neighbours)
            .mapToInt(around -> (int) Arrays.stream(around).filter(cell -> mined[cell]).count())
            .toArray();
    mines = (int) cells.chars().filter(symbol -> symbol == '*').count();
    proven = new int[area];
    Arrays.fill(proven, UNKNOWN);
  }

  /** Returns whether every safe cell can be opened without a guess, from a cell's index. */
  boolean clearsFrom(int first) {
    proven[first] = 0;
    do {
      boolean opened = true;
      while (opened) {
        opened = false;
        for (int cell = 0; cell < open.length; cell++) {
          if (proven[cell] == 0 && !open[cell]) {
            assertThat(mined[cell]).isFalse();
            open[cell] = true;
            opened = true;
          }
        }
        assertThat(propagate(proven)).isTrue();
        opened |= IntStream.range(0, open.length).anyMatch(c -> proven[c] == 0 && !open[c]);
      }
    } while (!isCleared() && (proveOne(false) || proveOne(true)));
    return isCleared();
  }

  private boolean isCleared() {
    return IntStream.range(0, open.length).allMatch(cell -> open[cell] || mined[cell]);
  }

  /** Refutes a mine on one cell: by its own component of the frontier, or else by everything. */
  private boolean proveOne(boolean counted) {
    for (int cell = 0; cell < open.length; cell++) {
      if (proven[cell] == UNKNOWN && !mined[cell] && (counted || isFrontier(cell))) {
        int[] trial = proven.clone();
        trial[cell] = 1;
        List<Integer> scope =
            counted
                ? IntStream.range(0, open.length).filter(this::isFrontier).boxed().toList()
                : componentFrom(cell);
        if (!fits(trial, scope, counted)) {
          proven[cell] = 0;
          return true;
        }
      }
    }
    return false;
  }

  private boolean isFrontier(int cell) {
    return proven[cell] == UNKNOWN && Arrays.stream(neighbours[cell]).anyMatch(near -> open[near]);
  }

  private List<Integer> componentFrom(int start) {
    List<Integer> component = new ArrayList<>(List.of(start));
    for (int next = 0; next < component.size(); next++) {
      Arrays.stream(neighbours[component.get(next)])
          .filter(near -> open[near])
          .flatMap(number -> Arrays.stream(neighbours[number]))
          .filter(cell -> proven[cell] == UNKNOWN && !component.contains(cell))
          .forEach(component::add);
    }
    return component;
  }

  private boolean fits(int[] trial, List<Integer> scope, boolean counted) {
    if (!propagate(trial)) {
      return false;
    }
    for (int cell : scope) {
      if (trial[cell] == UNKNOWN) {
        int[] withMine = trial.clone();
        withMine[cell] = 1;
        trial[cell] = 0;
        return fits(trial, scope, counted) || fits(withMine, scope, counted);
      }
    }
    long placed = Arrays.stream(trial).filter(value -> value == 1).count();
    long free = Arrays.stream(trial).filter(value -> value == UNKNOWN).count();
    return !counted || (placed <= mines && mines <= placed + free);
  }

  /** Fills in what single numbers force, and returns false if one of them is broken. */
  private boolean propagate(int[] values) {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int cell = 0; cell < open.length; cell++) {
        if (open[cell]) {
          int need = numbers[cell] - countAround(cell, values, 1);
          int free = countAround(cell, values, UNKNOWN);
          if (need < 0 || need > free) {
            return false;
          }
          if (free > 0 && (need == 0 || need == free)) {
            for (int near : neighbours[cell]) {
              values[near] = values[near] == UNKNOWN ? Integer.signum(need) : values[near];
            }
            changed = true;
          }
        }
      }
    }
    return true;
  }

  private int countAround(int cell, int[] values, int value) {
    int count = 0;
    for (int near : neighbours[cell]) {
      count += values[near] == value ? 1 : 0;
    }
    return count;
  }
}
