package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/** Where the mines lie, with the number that each cell would show. */
final class Layout {
  private final Grid grid;
  private final int[] ring;
  private final boolean[] mine;
  private final int[] numbers;

  /** Scatters mines evenly, sparing the first cell and, if there is room, its neighbours. */
  Layout(Grid grid, int mines, int first, Dice dice) {
    this.grid = grid;
    ring = grid.ring();
    mine = new boolean[grid.size()];
    numbers = new int[grid.size()];
    CellSet free = new CellSet(grid);
    for (int cell : grid.indices()) {
      free.add(cell);
    }
    free.remove(first);
    int[] neighbours = Arrays.stream(ring).map(way -> first + way).filter(free::contains).toArray();
    if (free.size() - neighbours.length >= mines) {
      Arrays.stream(neighbours).forEach(free::remove);
    }
    for (int laid = 0; laid < mines; laid++) {
      int cell = free.pick(dice);
      free.remove(cell);
      flip(cell);
    }
  }

  boolean isMine(int cell) {
    return mine[cell];
  }

  int number(int cell) {
    return numbers[cell];
  }

  /** Lays a mine or lifts it, and returns by how much the numbers around it changed. */
  int flip(int cell) {
    mine[cell] = !mine[cell];
    int change = mine[cell] ? 1 : -1;
    for (int offset : ring) {
      numbers[cell + offset] += change;
    }
    return change;
  }

  List<Cell> mines() {
    return Arrays.stream(grid.indices()).filter(this::isMine).mapToObj(grid::cell).toList();
  }
}
