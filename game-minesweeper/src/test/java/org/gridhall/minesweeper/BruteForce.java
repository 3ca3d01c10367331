package org.gridhall.minesweeper;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.core.Cell;

/** Every layout that fits what a player sees of a small board, found by trying them all. */
final class BruteForce {
  private final Field visible;
  private final List<Cell> covered;

  /** Each is a mask of covered cells. */
  private final List<Integer> layouts;

  BruteForce(Field visible) {
    this.visible = visible;
    covered = visible.board().cells(square -> !square.isNumber());
    IntStream masks =
        IntStream.iterate(
            (1 << visible.mines()) - 1, mask -> mask < 1 << covered.size(), BruteForce::nextMask);
    for (Cell cell : visible.board().cells(Square::isNumber)) {
      int around = around(cell);
      masks = masks.filter(mask -> Integer.bitCount(mask & around) == number(cell));
    }
    layouts = masks.boxed().toList();
  }

  Map<Cell, Double> risks() {
    return covered.stream().collect(Collectors.toMap(cell -> cell, this::risk));
  }

  double risk(Cell cell) {
    return (double) layouts.stream().filter(mask -> (mask & bit(cell)) != 0).count()
        / layouts.size();
  }

  int layouts() {
    return layouts.size();
  }

  /** Returns in how many layouts the best play wins that begins on a cell. */
  int winsFrom(Cell cell) {
    return winsFrom(cell, layouts, 0, new HashMap<>());
  }

  private int winsFrom(Cell cell, List<Integer> possible, int open, Map<List<?>, Integer> seen) {
    int around = around(cell);
    return possible.stream()
        .filter(mask -> (mask & bit(cell)) == 0)
        .collect(Collectors.groupingBy(mask -> Integer.bitCount(mask & around)))
        .values()
        .stream()
        .mapToInt(alike -> wins(alike, open | bit(cell), seen))
        .sum();
  }

  private int wins(List<Integer> possible, int open, Map<List<?>, Integer> seen) {
    List<?> key = List.of(possible, open);
    if (possible.size() > 1 && !seen.containsKey(key)) {
      seen.put(
          key,
          covered.stream()
              .filter(cell -> (open & bit(cell)) == 0)
              .mapToInt(cell -> winsFrom(cell, possible, open, seen))
              .max()
              .orElseThrow());
    }
    return seen.getOrDefault(key, 1);
  }

  private int number(Cell cell) {
    return visible.board().at(cell).number();
  }

  private int around(Cell cell) {
    return visible.around(cell, square -> !square.isNumber()).stream().mapToInt(this::bit).sum();
  }

  private int bit(Cell cell) {
    return 1 << covered.indexOf(cell);
  }

  /** Returns the next larger number with as many bits set. */
  private static int nextMask(int mask) {
    int carried = mask + Integer.lowestOneBit(mask);
    return carried | ((mask ^ carried) >> (2 + Integer.numberOfTrailingZeros(mask)));
  }
}
