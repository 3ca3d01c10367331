package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An order in which to decide the cells beside some clues, such that few clues are half done at any
 * time. A <em>tally</em> is a string with a slot for each of those, holding its mines so far; a
 * finished clue hands its slot on. Slot 0 holds all the mines so far.
 */
final class Sweep {
  /** A clue's interest in one cell, with the number of its cells that come later. */
  private record Watch(int slot, int need, int later) {}

  private final List<Integer> cells = new ArrayList<>();
  private final List<List<Watch>> watches = new ArrayList<>();
  private final int mostMines;
  private final boolean counted;
  private int slots = 1;

  Sweep(Knowledge known, int[] clues, boolean counted) {
    this.mostMines = known.minesLeft();
    this.counted = counted;
    Map<Integer, List<Integer>> cluesByCell = new LinkedHashMap<>();
    for (int clue : clues) {
      for (int cell : known.undecidedAround(clue)) {
        cluesByCell.computeIfAbsent(cell, key -> new ArrayList<>()).add(clue);
      }
    }
    order(known, cluesByCell);
    assignSlots(known, cluesByCell);
  }

  List<Integer> cells() {
    return cells;
  }

  String emptyTally() {
    return "\0".repeat(slots);
  }

  static int mines(String tally) {
    return tally.charAt(0);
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
    next[0] = (char) (counted ? next[0] + mines : 0);
    return next[0] > mostMines ? null : new String(next);
  }

  /** Goes breadth first along each stretch of the frontier. */
  private void order(Knowledge known, Map<Integer, List<Integer>> cluesByCell) {
    Set<Integer> seen = new HashSet<>();
    int next = 0;
    for (int start : cluesByCell.keySet()) {
      if (seen.add(start)) {
        cells.add(start);
      }
      for (; next < cells.size(); next++) {
        for (int clue : cluesByCell.getOrDefault(cells.get(next), List.of())) {
          Arrays.stream(known.undecidedAround(clue)).filter(seen::add).forEach(cells::add);
        }
      }
    }
  }

  private void assignSlots(Knowledge known, Map<Integer, List<Integer>> cluesByCell) {
    Map<Integer, Watch> latest = new HashMap<>();
    BitSet taken = new BitSet();
    for (int cell : cells) {
      List<Watch> here = new ArrayList<>();
      for (int clue : cluesByCell.getOrDefault(cell, List.of())) {
        Watch before = latest.get(clue);
        int slot = before == null ? taken.nextClearBit(1) : before.slot();
        int left = before == null ? known.undecidedAround(clue).length : before.later();
        Watch watch = new Watch(slot, known.need(clue), left - 1);
        taken.set(slot);
        slots = Math.max(slots, slot + 1);
        latest.put(clue, watch);
        here.add(watch);
      }
      here.stream().filter(watch -> watch.later() == 0).forEach(watch -> taken.clear(watch.slot()));
      watches.add(here);
    }
  }
}
