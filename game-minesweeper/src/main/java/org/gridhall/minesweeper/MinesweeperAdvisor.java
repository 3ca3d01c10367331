package org.gridhall.minesweeper;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.minesweeper.solver.Advice;
import org.gridhall.minesweeper.solver.Hinter;

/** Turns the solver's advice into a move: open the cell, or first take its flag off. */
final class MinesweeperAdvisor implements Advisor<Field> {
  @Override
  public Optional<Hint> hint(Field field, Budget budget) {
    Board<Square> board = field.board();
    if (field.stage() == Field.Stage.UNLAID) {
      Move middle = Move.of(new Cell(board.width() / 2, board.height() / 2));
      return Optional.of(Hint.of(middle, "The first cell is always safe.").certain());
    }
    Set<Cell> flags = new HashSet<>(board.cells(Square::isFlagged));
    Advice advice = Hinter.advise(field.sight(), flags, budget);
    Hint hint =
        flags.contains(advice.cell())
            ? unflag(advice)
            : Hint.of(Move.of(advice.cell()), advice.reason());
    return Optional.of((advice.certain() ? hint.certain() : hint).restingOn(advice.evidence()));
  }

  private static Hint unflag(Advice advice) {
    String text =
        advice.certain()
            ? "The flag on " + advice.cell() + " is wrong. " + advice.reason()
            : advice.reason() + " Take its flag off first.";
    return Hint.of(Move.of(MinesweeperRules.FLAG, advice.cell()), text);
  }
}
