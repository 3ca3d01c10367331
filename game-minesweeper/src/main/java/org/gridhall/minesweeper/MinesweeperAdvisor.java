package org.gridhall.minesweeper;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gridhall.core.Advisor;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.minesweeper.solver.Advice;
import org.gridhall.minesweeper.solver.MinesweeperTexts;
import org.gridhall.minesweeper.solver.Prover;
import org.gridhall.minesweeper.solver.VisibleBoard;

/**
 * Hints, chances and verdicts, all from the open numbers and the total. It has no solver, since
 * each move depends on what the one before reveals; the host follows the certain hints instead.
 */
final class MinesweeperAdvisor implements Advisor<Field> {
  /** A first blank this far from a corner wins more random deals than one in the middle. */
  private static final int FIRST_INSET = 3;

  private final MinesweeperReviewer reviewer = new MinesweeperReviewer();
  private final SafeCells safeCells = new SafeCells();

  /** A move needs no reason, so the hint's search for the simplest is left to the hard cases. */
  @Override
  public Optional<Move> choose(Field field, Budget budget) {
    return safeCells.next(field).map(field::moveToOpen);
  }

  @Override
  public Optional<Hint> hint(Field field, Budget budget) {
    Board<Square> board = field.board();
    if (field.stage() == Field.Stage.UNLAID) {
      Move first = Move.of(new Cell(inset(board.width()), inset(board.height())));
      return Optional.of(Hint.of(first, MinesweeperTexts.get("hint.first")).certain());
    }
    VisibleBoard visibleBoard = field.visibleBoard();
    Optional<Advice> wrongFlag =
        field.flags() == 0
            ? Optional.empty()
            : new Prover(visibleBoard, budget.share(0.5))
                .safeAmong(cell -> board.at(cell).isFlagged());
    Advice advice = wrongFlag.orElseGet(() -> new Prover(visibleBoard, budget).nextCell());
    Hint hint = Hint.of(field.moveToOpen(advice.cell()), text(field, advice));
    return Optional.of((advice.certain() ? hint.certain() : hint).restingOn(advice.evidence()));
  }

  @Override
  public Map<Cell, Double> chances(Field field, Budget budget) {
    return switch (field.stage()) {
      case UNLAID ->
          field.board().cells().stream().collect(Collectors.toMap(cell -> cell, cell -> 0.0));
      case PLAYING -> field.visibleBoard().chances(budget);
      case WON, LOST -> Map.of();
    };
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Field> played, Budget budget) {
    return Optional.of(reviewer.judge(played, budget));
  }

  private static int inset(int side) {
    return Math.min(FIRST_INSET, side / 4);
  }

  private static Phrase text(Field field, Advice advice) {
    if (!field.board().at(advice.cell()).isFlagged()) {
      return Phrase.sentences(advice.reason(), tooManyFlags(field));
    }
    return advice.certain()
        ? Phrase.sentences(MinesweeperTexts.get("hint.wrongFlag", advice.cell()), advice.reason())
        : Phrase.sentences(advice.reason(), MinesweeperTexts.get("hint.unflag", advice.cell()));
  }

  /** Points out flags that cannot all be right, although none of them is wrong for certain. */
  private static Phrase tooManyFlags(Field field) {
    Board<Square> board = field.board();
    return board.cells(Square::isFlagged).stream()
        .flatMap(flag -> field.around(flag, Square::isNumber).stream())
        .filter(cell -> field.around(cell, Square::isFlagged).size() > board.at(cell).number())
        .findFirst()
        .map(cell -> MinesweeperTexts.get("hint.tooManyFlags", board.at(cell).number(), cell))
        .orElse(Phrase.sentences());
  }
}
