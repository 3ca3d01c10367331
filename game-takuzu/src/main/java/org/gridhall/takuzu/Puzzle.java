package org.gridhall.takuzu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.takuzu.solver.Grid;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.Twins;

/**
 * The state of a game: the board, and whether it may have twin lines.
 *
 * @param isSolved follows from those two, and is kept since the look of every tile depends on it
 */
record Puzzle(Board<Square> board, Twins twins, boolean isSolved) {
  Puzzle(Board<Square> board, Twins twins) {
    this(
        board,
        twins,
        board.count(Square.EMPTY::equals) == 0 && Mistakes.on(board, twins).isEmpty());
  }

  static Puzzle withGivens(int size, Twins twins, List<Placement> givens) {
    Map<Cell, Square> squares = new HashMap<>();
    givens.forEach(given -> squares.put(given.cell(), Square.given(given.colour())));
    return new Puzzle(
        Board.of(size, size, cell -> squares.getOrDefault(cell, Square.EMPTY)), twins);
  }

  int width() {
    return board.width();
  }

  Square at(Cell cell) {
    return board.at(cell);
  }

  List<Cell> cells(Predicate<Square> test) {
    return board.cells(test);
  }

  Puzzle with(Cell cell, Square square) {
    return new Puzzle(board.with(cell, square), twins);
  }

  List<Cell> emptyCells() {
    return cells(Square.EMPTY::equals);
  }

  /** Returns the givens and the player's cells alike. */
  List<Placement> placements() {
    return placementsOf(square -> square != Square.EMPTY);
  }

  List<Placement> givens() {
    return placementsOf(Square::isGiven);
  }

  List<Placement> ownPlacements() {
    return placementsOf(Square::isOwn);
  }

  /** Returns the board as the solver takes it. */
  Grid grid() {
    return grid(placements());
  }

  /** Returns the solver's grid of this size and these rules, with just these cells filled. */
  Grid grid(List<Placement> placements) {
    return Grid.of(twins, width(), placements);
  }

  private List<Placement> placementsOf(Predicate<Square> test) {
    return cells(test).stream().map(cell -> new Placement(cell, at(cell).colour())).toList();
  }
}
