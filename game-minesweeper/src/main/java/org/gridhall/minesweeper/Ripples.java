package org.gridhall.minesweeper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Motion;

/** The motions that spread from a click. A single cell opens at once, for quick players. */
final class Ripples {
  /** The host shows no motion at all rather than more. */
  private static final int MOST_MOTIONS = 500;

  private static final Pace LIFT = new Pace(22, 280, 130);
  private static final Pace BLAST = new Pace(45, 700, 200);
  private static final Pace CHEER = new Pace(90, 1000, 380);

  /** Milliseconds: for each cell of distance, for the whole spread at most, and for one tile. */
  private record Pace(int perCell, int spread, int duration) {}

  private Ripples() {}

  /** Covers lift. Then a win turns each mine over, and a loss uncovers each that has no flag. */
  static List<Motion> from(Cell origin, Field before, Field after) {
    List<Cell> lifted =
        opened(origin, before, after).stream()
            // What was pressed down must not spring up again just to be lifted.
            .filter(cell -> !before.pressesDown(origin, cell))
            .toList();
    Stream<Motion> ending =
        switch (after.stage()) {
          case WON -> spread(origin, after.board().cells(Square::isMine), CHEER, Motion::flip);
          case LOST ->
              Stream.concat(
                  after.board().cells(Square.EXPLODED_MINE::equals).stream().map(Motion::pulse),
                  spread(origin, after.board().cells(Square.MINE::equals), BLAST, Motion::vanish));
          case UNLAID, PLAYING -> Stream.empty();
        };
    Stream<Motion> lifts =
        lifted.size() > MOST_MOTIONS
            ? Stream.empty()
            : spread(origin, lifted, LIFT, Motion::vanish);
    return Stream.concat(ending, lifts).limit(MOST_MOTIONS).toList();
  }

  /** All that a move opens is joined to its cell, so the rest of the board needs no look. */
  private static List<Cell> opened(Cell origin, Field before, Field after) {
    List<Cell> cells = new ArrayList<>(List.of(origin));
    Set<Cell> reached = new HashSet<>(cells);
    for (int next = 0; next < cells.size(); next++) {
      for (Cell cell : after.around(cells.get(next), Square::isNumber)) {
        if (!before.board().at(cell).isNumber() && reached.add(cell)) {
          cells.add(cell);
        }
      }
    }
    return cells;
  }

  private static Stream<Motion> spread(
      Cell origin, List<Cell> cells, Pace pace, Function<Cell, Motion> kind) {
    ToDoubleFunction<Cell> distance =
        cell -> Math.hypot(origin.column() - cell.column(), origin.row() - cell.row());
    List<Cell> nearest =
        cells.stream().sorted(Comparator.comparingDouble(distance)).limit(MOST_MOTIONS).toList();
    double reach = nearest.stream().mapToDouble(distance).max().orElse(1);
    double perCell = Math.min(pace.perCell(), pace.spread() / reach);
    return nearest.stream()
        .map(
            cell ->
                kind.apply(cell)
                    .after((int) (perCell * (distance.applyAsDouble(cell) - 1)))
                    .lasting(pace.duration()));
  }
}
