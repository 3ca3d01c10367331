package org.gridhall.chomp;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;

/** The rule book. */
final class ChompRules implements Rules<Bar> {
  static final Option<Integer> WIDTH = Option.number("width", "Width", 1, Board.MAX_SIDE, 7);
  static final Option<Integer> HEIGHT = Option.number("height", "Height", 1, Board.MAX_SIDE, 4);

  @Override
  public Bar start(Deal deal) {
    return Bar.poisoned(Board.filled(deal.get(WIDTH), deal.get(HEIGHT), Piece.CHOCOLATE), 0);
  }

  @Override
  public List<Move> moves(Bar bar) {
    List<Cell> remaining = bar.bite(Bar.CORNER);
    return remaining.stream().map(cell -> Move.of(cell)).toList();
  }

  @Override
  public List<Move> movesFrom(Bar bar, Cell cell) {
    return bar.has(cell) ? List.of(Move.of(cell)) : List.of();
  }

  @Override
  public List<Move> movesWithoutCells(Bar bar) {
    return List.of();
  }

  @Override
  public Bar play(Bar bar, Move move) {
    return new Bar(bar.board().with(bar.bite(move.cell()), Piece.EATEN), 1 - bar.mover());
  }

  @Override
  public Status status(Bar bar) {
    if (bar.isEaten()) {
      // Whoever moved last took the poison.
      return Status.won(bar.mover()).because(Messages.get("end"));
    }
    Status turn = Status.turn(bar.mover());
    return bar.isDownToThePoison() ? turn.because(Messages.get("onlyPoison")) : turn;
  }

  @Override
  public Optional<Mistake> objection(Bar bar, Move attempt) {
    if (attempt.cells().isEmpty() || bar.has(attempt.cell())) {
      return Optional.empty();
    }
    Cell cell = attempt.cell();
    return Optional.of(Mistake.of(Messages.get("illegal.eaten", cell), List.of(cell)));
  }
}
