package org.gridhall.minesweeper;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.gridhall.core.Board;
import org.gridhall.core.Direction;

/** A board's 3BV: the fewest clicks that clear it without chords. */
final class ThreeBv {
  private ThreeBv() {}

  /** Counts each region of blanks once, and each number that borders on none. */
  static int of(Board<Square> board) {
    // The arrays have a border of one cell, so that no step needs a test for the edge.
    int stride = board.width() + 2;
    int[] ring =
        Direction.ALL.stream().mapToInt(way -> way.rows() * stride + way.columns()).toArray();
    boolean[] toOpen = new boolean[stride * (board.height() + 2)];
    boolean[] nearMine = new boolean[toOpen.length];
    for (int row = 0; row < board.height(); row++) {
      for (int column = 0; column < board.width(); column++) {
        int cell = (row + 1) * stride + column + 1;
        toOpen[cell] = !board.at(column, row).isMine();
        for (int way = 0; way < ring.length && !toOpen[cell]; way++) {
          nearMine[cell + ring[way]] = true;
        }
      }
    }
    int clicks = 0;
    for (int cell = 0; cell < toOpen.length; cell++) {
      if (toOpen[cell] && !nearMine[cell]) {
        flood(cell, ring, toOpen, nearMine);
        clicks++;
      }
    }
    return clicks + (int) IntStream.range(0, toOpen.length).filter(cell -> toOpen[cell]).count();
  }

  private static void flood(int start, int[] ring, boolean[] toOpen, boolean[] nearMine) {
    Deque<Integer> blanks = new ArrayDeque<>(List.of(start));
    toOpen[start] = false;
    while (!blanks.isEmpty()) {
      int blank = blanks.remove();
      for (int offset : ring) {
        if (toOpen[blank + offset] && !nearMine[blank + offset]) {
          blanks.add(blank + offset);
        }
        toOpen[blank + offset] = false;
      }
    }
  }
}
