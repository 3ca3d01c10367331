package org.gridhall.noahsark.pairing;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;

/** The rules in their plainest and slowest form, to hold the quick ones to. */
final class BruteForce {
  private BruteForce() {}

  static boolean allows(Board<Animal> board, PathRule rule, Move move) {
    Cell goal = move.lastCell();
    if (!board.at(goal).isPresent()
        || board.at(goal) != board.at(move.cell())
        || goal.equals(move.cell())) {
      return false;
    }
    return switch (rule) {
      case ANY ->
          board.region(move.cell(), Direction.SIDES, Animal.EMPTY::equals).stream()
              .anyMatch(cell -> board.neighbours(cell, Direction.SIDES).contains(goal));
      case TWO_BENDS -> reaches(board, move.cell(), goal, 3);
    };
  }

  static List<Move> moves(Board<Animal> board, PathRule rule) {
    List<Cell> cells = board.cells(Animal::isPresent);
    return cells.stream()
        .flatMap(a -> cells.stream().filter(b -> a.compareTo(b) < 0).map(b -> Move.of(a, b)))
        .filter(move -> allows(board, rule, move))
        .toList();
  }

  static boolean canClear(Board<Animal> board, PathRule rule) {
    return board.count(Animal::isPresent) == 0
        || moves(board, rule).stream()
            .anyMatch(move -> canClear(board.with(move.cells(), Animal.EMPTY), rule));
  }

  /** Returns whether a cell is empty, or in the ring around the board. */
  static boolean isFree(Board<Animal> board, Cell cell) {
    return board.contains(cell)
        ? !board.at(cell).isPresent()
        : cell.column() >= -1
            && cell.column() <= board.width()
            && cell.row() >= -1
            && cell.row() <= board.height();
  }

  /** Tries every way of up to so many straight legs. */
  private static boolean reaches(Board<Animal> board, Cell from, Cell goal, int legs) {
    for (Direction side : Direction.SIDES) {
      Cell next = from.step(side);
      for (; isFree(board, next); next = next.step(side)) {
        if (legs > 1 && reaches(board, next, goal, legs - 1)) {
          return true;
        }
      }
      if (next.equals(goal)) {
        return true;
      }
    }
    return false;
  }
}
