package org.gridhall.othello.search;

import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.othello.search.SearchResult.Proof;

/** Deepens a search of a board of any size, a ply at a time, until it is exact. */
final class GridDeepening implements Deepening {
  /** Estimates this near the end cost more than playing the game out. */
  private static final int PLAYED_OUT = 10;

  /** Rules of thumb err more than trained weights, so hints and reviews discount them. */
  private static final double TRUST = 2.0 / 3;

  private final Grid grid;
  private final int[] cells;
  private final TranspositionTable table;
  private SearchResult result;

  GridDeepening(Grid grid, int[] cells, TranspositionTable table) {
    this.grid = grid;
    this.cells = cells.clone();
    this.table = table;
    this.result = SearchResult.guessed(new ScoredMove(grid.squareOf(cells[0]), 0), 0);
  }

  @Override
  public SearchResult result() {
    return result;
  }

  @Override
  public boolean deepen(Budget budget) {
    if (result.proof() == Proof.EXACT || result.depth() >= GridSearch.DEEPEST) {
      return false;
    }
    int next = result.depth() + 1;
    int depth = next > 2 && next + PLAYED_OUT > grid.empties() ? GridSearch.DEEPEST : next;
    boolean shared = depth > GridSearch.SHARED_DEPTH && grid.empties() > PLAYED_OUT;
    BusyPositions busy = new BusyPositions();
    Optional<SearchResult> deeper =
        ParallelSearch.run(
            shared ? budget : budget.withThreads(1),
            each -> search(new GridSearch(grid.copy(), table, busy, each), depth));
    result = deeper.orElse(result);
    return deeper.isPresent();
  }

  private SearchResult search(GridSearch search, int depth) {
    ScoredMove pick = search.pick(cells.clone(), depth, grid.cellOf(result.square()));
    if (search.isExact()) {
      int plies = Math.min(depth, grid.empties());
      return new SearchResult(pick.square(), plies, GridSearch.marginOf(pick.score()), Proof.EXACT);
    }
    // Among estimates, a finished game keeps its place beyond them all.
    int most = grid.width() * grid.height();
    double discs = Math.max(-most, Math.min(most, TRUST * pick.score() / Weights.DISC));
    Proof proof = pick.score() > GridEvaluation.LIMIT ? Proof.OUTCOME : Proof.NONE;
    return new SearchResult(pick.square(), depth, discs, proof);
  }
}
