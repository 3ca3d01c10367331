package org.gridhall.samegame;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.samegame.solver.Line;
import org.gridhall.samegame.solver.MutableBoard;
import org.gridhall.samegame.solver.SearchResult;
import org.gridhall.samegame.solver.Solver;
import org.jspecify.annotations.Nullable;

/** Keeps the last line found, so that the promised score never drops while it is followed. */
final class Planner {
  /** The most that the beams of a hint or a review hold. */
  static final long BYTES = 48L << 20;

  private @Nullable SearchResult plan;

  /** Returns the rest of the kept line, if it passes through a board. */
  Optional<SearchResult> recall(MutableBoard board) {
    return Optional.ofNullable(plan).flatMap(kept -> kept.continuedAt(board));
  }

  /** Searches for a line that is better than the kept one, and than a lead, which may be empty. */
  SearchResult improve(MutableBoard board, List<Cell> lead, Budget budget) {
    Optional<SearchResult> kept = recall(board);
    List<Cell> known =
        kept.map(SearchResult::line)
            .filter(
                line ->
                    lead.isEmpty() || line.gain() >= Solver.complete(board, lead, budget).gain())
            .map(Line::cells)
            .orElse(lead);
    plan =
        kept.filter(SearchResult::proven)
            .orElseGet(() -> Solver.search(board, known, budget, BYTES));
    return plan;
  }
}
