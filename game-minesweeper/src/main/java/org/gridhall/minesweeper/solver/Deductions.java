package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gridhall.core.Direction;
import org.jspecify.annotations.Nullable;

/**
 * What a player has worked out so far. A <em>clue</em> is an open number that still has undecided
 * neighbours.
 *
 * <p>Sets of cells near a clue are masks: a {@code long} read as 8 rows of 8 bits, with the clue at
 * row 3, column 3. One shift brings another clue's mask into the same frame.
 */
final class Deductions {
  private static final int ROW_BITS = 8;
  private static final int CENTRE = 3 * ROW_BITS + 3;

  /** Clues further apart than this share no neighbour. */
  private static final int REACH = 2;

  /** For each direction, the bit that stands for a cell in the mask of its neighbour that way. */
  private static final long[] BITS_BACK =
      Direction.ALL.stream().map(Direction::opposite).mapToLong(Deductions::bit).toArray();

  private final Grid grid;
  private final int[] ring;
  private final boolean[] open;
  private final boolean[] mine;
  private final int[] need;
  private final long[] around;
  private final CellSet undecided;
  private final CellSet clues;
  private final CellSet untriedAlone;
  private final CellSet untriedInPairs;
  private int minesLeft;

  /** Knows nothing but the number of mines. */
  Deductions(Grid grid, int mines) {
    this.grid = grid;
    ring = grid.ring();
    open = new boolean[grid.size()];
    mine = new boolean[grid.size()];
    need = new int[grid.size()];
    around = new long[grid.size()];
    undecided = new CellSet(grid);
    clues = new CellSet(grid);
    untriedAlone = new CellSet(grid);
    untriedInPairs = new CellSet(grid);
    minesLeft = mines;
    for (int cell : grid.indices()) {
      undecided.add(cell);
      for (int way = 0; way < ring.length; way++) {
        around[cell + ring[way]] |= BITS_BACK[way];
      }
    }
  }

  private Deductions(Deductions original) {
    grid = original.grid;
    ring = original.ring;
    open = original.open.clone();
    mine = original.mine.clone();
    need = original.need.clone();
    around = original.around.clone();
    undecided = new CellSet(original.undecided);
    clues = new CellSet(original.clues);
    untriedAlone = new CellSet(original.untriedAlone);
    untriedInPairs = new CellSet(original.untriedInPairs);
    minesLeft = original.minesLeft;
  }

  Deductions copy() {
    return new Deductions(this);
  }

  Grid grid() {
    return grid;
  }

  CellSet undecided() {
    return undecided;
  }

  CellSet clues() {
    return clues;
  }

  /** Returns how many mines lie in the undecided cells. */
  int minesLeft() {
    return minesLeft;
  }

  /** Returns how many mines lie in a clue's undecided neighbours. */
  int need(int clue) {
    return need[clue];
  }

  boolean isOpen(int cell) {
    return open[cell];
  }

  boolean isMine(int cell) {
    return mine[cell];
  }

  int[] undecidedAround(int cell) {
    return cells(cell, around[cell]);
  }

  int countUndecidedAround(int cell) {
    return Long.bitCount(around[cell]);
  }

  boolean touchesClue(int cell) {
    return Arrays.stream(ring).anyMatch(offset -> clues.contains(cell + offset));
  }

  /** Returns the known mines beside any of these cells, each once and in reading order. */
  int[] minesBeside(int[] cells) {
    BitSet found = new BitSet();
    for (int cell : cells) {
      for (int offset : ring) {
        if (mine[cell + offset]) {
          found.set(cell + offset);
        }
      }
    }
    return found.stream().toArray();
  }

  int[] minesOf(Step step) {
    return cells(step.mineClue(), step.mines());
  }

  int[] safeCellsOf(Step step) {
    return cells(step.safeClue(), step.safe());
  }

  /** Returns the cells of a mask around a clue, in reading order. */
  private int[] cells(int clue, long mask) {
    int[] cells = new int[Long.bitCount(mask)];
    int count = 0;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      cells[count++] =
          clue
              + grid.offset(bit % ROW_BITS - CENTRE % ROW_BITS, bit / ROW_BITS - CENTRE / ROW_BITS);
    }
    return cells;
  }

  void open(int cell, int number) {
    markSafe(cell);
    open[cell] = true;
    need[cell] += number;
    updateClue(cell);
  }

  void markSafe(int cell) {
    undecided.remove(cell);
    toggle(cell, 0);
  }

  void markMine(int cell) {
    undecided.remove(cell);
    mine[cell] = true;
    minesLeft--;
    toggle(cell, -1);
  }

  /** Makes a known mine undecided again. */
  void forgetMine(int cell) {
    undecided.add(cell);
    mine[cell] = false;
    minesLeft++;
    toggle(cell, 1);
  }

  /** Corrects the open numbers after a mine was put on an undecided cell (1) or taken off (-1). */
  void renumberAround(int cell, int change) {
    for (int offset : ring) {
      if (open[cell + offset]) {
        need[cell + offset] += change;
        updateClue(cell + offset);
      }
    }
  }

  /**
   * Returns a step that is not yet taken, from one clue if there is one, or else null. The caller
   * must take it in full, since only clues that have changed are tried again.
   */
  @Nullable Step nextStep() {
    while (!untriedAlone.isEmpty()) {
      Step step = alone(untriedAlone.pop());
      if (step != null) {
        return step;
      }
    }
    while (!untriedInPairs.isEmpty()) {
      int clue = untriedInPairs.pop();
      Step step = inPair(clue);
      if (step != null) {
        untriedInPairs.add(clue);
        return step;
      }
    }
    return null;
  }

  /** A clue that has all its mines clears the rest; one with no cell to spare fills them. */
  @Nullable Step alone(int clue) {
    long cells = around[clue];
    if (cells == 0) {
      return null;
    }
    if (need[clue] == 0) {
      return new Step(clue, clue, 0, cells);
    }
    return need[clue] == Long.bitCount(cells) ? new Step(clue, clue, cells, 0) : null;
  }

  /** Returns every step that a clue gives together with one that comes later in reading order. */
  List<Step> allPairs(int clue) {
    List<Step> steps = new ArrayList<>();
    for (int rows = 0; rows <= REACH; rows++) {
      for (int columns = rows == 0 ? 1 : -REACH; columns <= REACH; columns++) {
        Step step = compare(clue, columns, rows);
        if (step != null) {
          steps.add(step);
        }
      }
    }
    return steps;
  }

  private @Nullable Step inPair(int clue) {
    for (int rows = -REACH; rows <= REACH && around[clue] != 0; rows++) {
      for (int columns = -REACH; columns <= REACH; columns++) {
        Step step = compare(clue, columns, rows);
        if (step != null) {
          return step;
        }
      }
    }
    return null;
  }

  /**
   * If one clue needs as many more mines than another as it has cells of its own, then those are
   * mines, and the other's own cells are safe.
   */
  private @Nullable Step compare(int clue, int columns, int rows) {
    int other = clue + grid.offset(columns, rows);
    int shift = rows * ROW_BITS + columns;
    long these = around[clue];
    long those = open[other] ? Long.rotateLeft(around[other], shift) : 0;
    if ((these & those) == 0 || these == those) {
      return null;
    }
    long own = these & ~those;
    long others = Long.rotateRight(those & ~these, shift);
    if (need[clue] - need[other] == Long.bitCount(own)) {
      return new Step(clue, other, own, others);
    }
    return need[other] - need[clue] == Long.bitCount(others)
        ? new Step(other, clue, others, own)
        : null;
  }

  /** Tells a cell's neighbours that it has become decided, or undecided. */
  private void toggle(int cell, int needChange) {
    for (int way = 0; way < ring.length; way++) {
      int neighbour = cell + ring[way];
      around[neighbour] ^= BITS_BACK[way];
      need[neighbour] += needChange;
      if (open[neighbour]) {
        updateClue(neighbour);
      }
    }
  }

  private void updateClue(int number) {
    if (around[number] == 0) {
      clues.remove(number);
    } else {
      clues.add(number);
      untriedAlone.add(number);
      untriedInPairs.add(number);
    }
  }

  private static long bit(Direction way) {
    return 1L << (CENTRE + way.rows() * ROW_BITS + way.columns());
  }
}
