package org.gridhall.noahsark.pairing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;

/**
 * A board, and moves that clear it. Taking a pair never closes a path, so any of the moves may be
 * played early, as soon as it is legal.
 */
public record ClearingPlan(Reachability start, List<Move> line) {
  /** Returns what is left of the line, if another board is this one less some of its pairs. */
  public Optional<List<Move>> restFor(Reachability later) {
    Board<Animal> board = later.board();
    if (later.rule() != start.rule()
        || board.width() != start.board().width()
        || board.height() != start.board().height()) {
      return Optional.empty();
    }
    List<Move> rest = new ArrayList<>(later.count() / 2);
    for (Move pair : line) {
      Animal animal = board.at(pair.cell());
      if (animal.isPresent() && animal == board.at(pair.lastCell())) {
        rest.add(pair);
      }
    }
    return 2 * rest.size() == later.count() ? Optional.of(rest) : Optional.empty();
  }
}
