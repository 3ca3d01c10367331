package org.gridhall.samegame;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.samegame.solver.MutableBoard;
import org.gridhall.samegame.solver.Scoring;

/**
 * A game of SameGame as it stands.
 *
 * @param points what the removed groups were worth, without the bonus or penalty at the end
 * @param left how many tiles there are of each kind that the game began with, in the kinds' order
 */
record Position(Board<Gem> board, Scoring scoring, int points, Map<Gem, Integer> left) {
  static Position startingWith(Board<Gem> board, Scoring scoring) {
    Map<Gem, Integer> left = new EnumMap<>(Gem.class);
    board.cells(Gem::isTile).forEach(cell -> left.merge(board.at(cell), 1, Integer::sum));
    return new Position(board, scoring, 0, Collections.unmodifiableMap(left));
  }

  /** Returns the position after the group in a cell is removed. */
  Position without(Cell cell) {
    List<Cell> group = groupAt(cell);
    Map<Gem, Integer> rest = new EnumMap<>(left);
    rest.merge(board.at(cell), -group.size(), Integer::sum);
    return new Position(
        new Collapse(board, group).result(),
        scoring,
        points + scoring.worth(group.size()),
        Collections.unmodifiableMap(rest));
  }

  int tiles() {
    return left.values().stream().mapToInt(Integer::intValue).sum();
  }

  /** Returns whether play has emptied the board, which is not so of one that was set up empty. */
  boolean isCleared() {
    return !board.at(0, board.height() - 1).isTile() && !left.isEmpty();
  }

  /** Returns the like tiles that hang together with the tile in a cell, that one included. */
  List<Cell> groupAt(Cell cell) {
    Gem kind = board.at(cell);
    return board.region(cell, Direction.SIDES, gem -> gem == kind);
  }

  /** Returns the board as the solver takes it. */
  MutableBoard mutableBoard() {
    return new MutableBoard(
        board, gem -> gem.isTile() ? gem.ordinal() : MutableBoard.NONE, scoring);
  }
}
