package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;

/** Says why a move is not allowed. */
final class IllegalMoveTexts {
  private IllegalMoveTexts() {}

  static Optional<Mistake> objection(Position position, Move attempt) {
    if (attempt.equals(Move.PASS) && position.canMove()) {
      return mistake(Messages.get("illegal.pass", position.mover().side()), List.of());
    }
    boolean placesADisc = attempt.verb().isEmpty() && attempt.cells().size() == 1;
    return placesADisc ? objectionToPlacing(position, attempt.cell()) : Optional.empty();
  }

  private static Optional<Mistake> objectionToPlacing(Position position, Cell cell) {
    Board<Disc> board = position.board();
    if (board.at(cell) != Disc.NONE) {
      return mistake(Messages.get("illegal.taken", cell), List.of(cell));
    }
    if (position.canPlace(cell)) {
      return Optional.empty();
    }
    Disc opponent = position.mover().flipped();
    boolean touches =
        Direction.ALL.stream().anyMatch(direction -> board.holds(cell.step(direction), opponent));
    return mistake(
        Messages.get(touches ? "illegal.open" : "illegal.apart", cell, position.mover()),
        List.of(cell));
  }

  private static Optional<Mistake> mistake(Phrase sentence, List<Cell> cells) {
    return Optional.of(Mistake.of(sentence, cells));
  }
}
