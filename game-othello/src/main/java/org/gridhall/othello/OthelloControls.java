package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Move;
import org.gridhall.core.Preview;

/** Shows the discs that a move would flip. */
final class OthelloControls implements Controls<Position> {
  @Override
  public Optional<Preview> preview(Position position, Move move) {
    if (move.equals(Move.PASS)) {
      return Optional.empty();
    }
    List<Cell> flips = position.flips(move.cell());

    List<Cell> gained = Stream.concat(Stream.of(move.cell()), flips.stream()).toList();
    return Optional.of(Preview.of(gained, Messages.get("preview", move, flips.size())));
  }
}
