package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import org.gridhall.core.Dice;

/** A set of cell indices that adds, removes and picks at random in constant time. */
final class CellSet {
  private final int[] members;

  /** Each cell's place among the members, counted from 1; 0 if it is absent. */
  private final int[] places;

  private int size;

  CellSet(Grid grid) {
    members = new int[grid.area()];
    places = new int[grid.size()];
  }

  CellSet(CellSet original) {
    members = original.members.clone();
    places = original.places.clone();
    size = original.size;
  }

  /** Returns a member by its place from 0, in no particular order. */
  int get(int place) {
    return members[place];
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  boolean contains(int cell) {
    return places[cell] != 0;
  }

  void add(int cell) {
    if (!contains(cell)) {
      members[size++] = cell;
      places[cell] = size;
    }
  }

  void remove(int cell) {
    if (contains(cell)) {
      int last = members[--size];
      members[places[cell] - 1] = last;
      places[last] = places[cell];
      places[cell] = 0;
    }
  }

  int pop() {
    int last = members[size - 1];
    remove(last);
    return last;
  }

  int pick(Dice dice) {
    return members[dice.nextInt(size)];
  }

  /** Returns the members in reading order. */
  int[] sorted() {
    int[] sorted = Arrays.copyOf(members, size);
    Arrays.sort(sorted);
    return sorted;
  }
}
