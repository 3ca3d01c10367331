package org.gridhall.checkers;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;

/** Shows the pieces that a jump would take. */
final class CheckersControls implements Controls<Position> {
  @Override
  public Optional<Preview> preview(Position position, Move move) {
    List<Cell> captured = Routes.captured(move);
    if (captured.isEmpty()) {
      return Optional.empty();
    }

    return Optional.of(
        Preview.of(captured, Messages.get("preview", Routes.text(move), captured.size())));
  }
}
