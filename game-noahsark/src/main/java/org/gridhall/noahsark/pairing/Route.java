package org.gridhall.noahsark.pairing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;

/** The way from one animal of a pair to the other. */
public final class Route {
  private Route() {}

  /**
   * Returns a shortest path for a legal move, both ends included. It goes straight on wherever that
   * is no longer, so that it does not look like a staircase.
   */
  public static List<Cell> of(Board<Animal> board, Move pair) {
    Map<Cell, Integer> distances = distancesTo(board, pair.lastCell(), pair.cell());
    List<Cell> path = new ArrayList<>(List.of(pair.cell()));
    Cell here = pair.cell();
    int heading = 0;
    for (int left = distances.getOrDefault(here, 0) - 1; left >= 0; left--) {
      while (distances.getOrDefault(here.step(Direction.SIDES.get(heading)), -1) != left) {
        heading = (heading + 1) % Direction.SIDES.size();
      }
      here = here.step(Direction.SIDES.get(heading));
      path.add(here);
    }
    return path;
  }

  private static Map<Cell, Integer> distancesTo(Board<Animal> board, Cell goal, Cell start) {
    Map<Cell, Integer> distances = new HashMap<>(Map.of(goal, 0));
    Deque<Cell> queue = new ArrayDeque<>(List.of(goal));
    while (!queue.isEmpty() && !distances.containsKey(start)) {
      Cell cell = queue.remove();
      int distance = distances.getOrDefault(cell, 0) + 1;
      for (Cell next : board.neighbours(cell, Direction.SIDES)) {
        boolean open = next.equals(start) || !board.at(next).isPresent();
        if (open && distances.putIfAbsent(next, distance) == null) {
          queue.add(next);
        }
      }
    }
    return distances;
  }
}
