package org.gridhall.samegame.solver;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Solution.Outcome;

/**
 * The best line that a search found from a board.
 *
 * @param proven whether no line scores more
 */
public record SearchResult(MutableBoard start, Line line, boolean proven) {
  /** Returns whether it is certain that no line clears the board. */
  public boolean isUnclearable() {
    return start.strandedKind() != MutableBoard.NONE
        || (proven && line.gain() < Scoring.CLEARING_BONUS);
  }

  /** Returns a win if the line clears the board, and a loss if it is certain that none does. */
  public Optional<Outcome> outcome() {
    if (line.clears()) {
      return Optional.of(Outcome.WIN);
    }
    return isUnclearable() ? Optional.of(Outcome.LOSS) : Optional.empty();
  }

  /** Returns the rest of the line, if it passes through a board. */
  public Optional<SearchResult> continuedAt(MutableBoard later) {
    int played = 0;
    for (int tiles = start.tiles(); tiles > later.tiles() && played < line.steps().size(); ) {
      tiles -= line.steps().get(played++).tiles();
    }
    List<Cell> moves = line.cells();
    if (!start.after(moves.subList(0, played)).hasSameTiles(later)) {
      return Optional.empty();
    }
    Line rest = later.after(moves.subList(played, moves.size())).line();
    return Optional.of(new SearchResult(later, rest, proven));
  }
}
