package org.gridhall.samegame;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;

/** Where the tiles go when a group is removed: down, and then left over the emptied columns. */
final class Collapse {
  /** One tile's way. */
  record Shift(Cell from, Cell to) {}

  private final Board<Gem> holed;
  private final List<Shift> shifts = new ArrayList<>();

  Collapse(Board<Gem> board, List<Cell> group) {
    this.holed = board.with(group, Gem.EMPTY);
    BitSet touched = new BitSet();
    group.forEach(cell -> touched.set(cell.column()));
    int toColumn = touched.nextSetBit(0);
    for (int column = toColumn;
        column < holed.width() && (touched.get(column) || toColumn < column);
        column++) {
      if (settle(column, toColumn)) {
        toColumn++;
      }
    }
  }

  /** Returns the ways of the tiles that move. */
  List<Shift> shifts() {
    return shifts;
  }

  Board<Gem> result() {
    Map<Gem, List<Cell>> arrivals = new EnumMap<>(Gem.class);
    for (Shift shift : shifts) {
      arrivals.computeIfAbsent(holed.at(shift.from()), kind -> new ArrayList<>()).add(shift.to());
    }
    Board<Gem> board = holed.with(shifts.stream().map(Shift::from).toList(), Gem.EMPTY);
    for (Map.Entry<Gem, List<Cell>> kind : arrivals.entrySet()) {
      board = board.with(kind.getValue(), kind.getKey());
    }
    return board;
  }

  /** Stacks a column's tiles up in a column, and returns whether it has any. */
  private boolean settle(int column, int toColumn) {
    int bottom = holed.height() - 1;
    int toRow = bottom;
    for (int row = bottom; row >= 0; row--) {
      if (holed.at(column, row).isTile()) {
        if (row != toRow || column != toColumn) {
          shifts.add(new Shift(new Cell(column, row), new Cell(toColumn, toRow)));
        }
        toRow--;
      }
    }
    return toRow < bottom;
  }
}
