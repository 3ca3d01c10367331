package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order in which to decide the cells of one {@link FrontierComponent}, such that few clues are
 * half done at any time. A <em>tally</em> is a string with a slot for each of those, holding its
 * mines so far; a finished clue hands its slot on.
 */
final class CellOrder {
  /** A clue's interest in one cell, with the number of its cells that come later. */
  private record Watch(int clue, int slot, int need, int later) {}

  private final List<Integer> clues = new ArrayList<>();
  private final List<Integer> cells = new ArrayList<>();
  private final List<List<Watch>> watches = new ArrayList<>();
  private final List<Watch> halfDone = new ArrayList<>();
  private final BitSet slotsInUse = new BitSet();
  private int slots;

  /** Takes one of the waiting clues out of their set, and all that shared cells link to it. */
  CellOrder(Deductions known, CellSet waiting) {
    int[] ring = known.grid().ring();
    BitSet swept = new BitSet();
    begin(known, waiting.pop());
    while (!halfDone.isEmpty()) {
      for (int cell : known.undecidedAround(nearestToDone())) {
        if (swept.get(cell)) {
          continue;
        }
        swept.set(cell);
        for (int offset : ring) {
          if (waiting.contains(cell + offset)) {
            waiting.remove(cell + offset);
            begin(known, cell + offset);
          }
        }
        append(known.grid(), cell);
      }
    }
  }

  List<Integer> clues() {
    return clues;
  }

  List<Integer> cells() {
    return cells;
  }

  String emptyTally() {
    return "\0".repeat(slots);
  }

  /** Returns the tally after 0 or 1 mines go on the cell at a place; null if that breaks a clue. */
  @Nullable String after(String tally, int place, int mines) {
    char[] next = tally.toCharArray();
    for (Watch watch : watches.get(place)) {
      int placed = next[watch.slot()] + mines;
      if (placed > watch.need() || placed + watch.later() < watch.need()) {
        return null;
      }
      next[watch.slot()] = (char) (watch.later() == 0 ? 0 : placed);
    }
    return new String(next);
  }

  private void begin(Deductions known, int clue) {
    int slot = slotsInUse.nextClearBit(0);
    slotsInUse.set(slot);
    slots = Math.max(slots, slot + 1);
    clues.add(clue);
    halfDone.add(new Watch(clue, slot, known.need(clue), known.countUndecidedAround(clue)));
  }

  private int nearestToDone() {
    Watch nearest = halfDone.get(0);
    for (Watch watch : halfDone) {
      nearest = watch.later() < nearest.later() ? watch : nearest;
    }
    return nearest.clue();
  }

  private void append(Grid grid, int cell) {
    List<Watch> here = new ArrayList<>();
    for (int i = halfDone.size() - 1; i >= 0; i--) {
      Watch before = halfDone.get(i);
      if (grid.touch(before.clue(), cell)) {
        Watch watch = new Watch(before.clue(), before.slot(), before.need(), before.later() - 1);
        here.add(watch);
        halfDone.set(i, watch);
        if (watch.later() == 0) {
          halfDone.remove(i);
          slotsInUse.clear(watch.slot());
        }
      }
    }
    cells.add(cell);
    watches.add(here);
  }
}
