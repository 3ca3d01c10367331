package org.gridhall.engine.search;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.Status;

/**
 * Nested Monte Carlo search for one player: it walks along a line, tries random endings from each
 * of its states, and switches to any that is better. Each round tries twice as many as the last.
 */
final class NestedMonteCarloSearch<S> {
  /** A game that scores without end would make the line grow for as long as there is time. */
  private static final int LONGEST_LINE = 2 * Board.MAX_SIDE * Board.MAX_SIDE;

  private final SearchContext<S> context;
  private final Playouts<S> playouts;
  private final Budget budget;
  private long playoutsLeft;

  NestedMonteCarloSearch(SearchContext<S> context, Playouts<S> playouts, Budget budget) {
    this.budget = budget;
    this.context = context;
    this.playouts = playouts;
    this.playoutsLeft = context.limits.playouts();
  }

  /** Returns a line at least as good as a known one, which may be {@link SearchResult#NOTHING}. */
  SearchResult improve(SearchResult known) {
    SearchResult best = known;
    for (long tries = 1; goesOn(best); tries *= 2) {
      best = walk(best, tries);
      if (goesOn(best)) {
        // The best line's opening is hard to change once its ending is tuned, so start afresh too.
        SearchResult fresh = walk(SearchResult.NOTHING, tries);
        best = fresh.end() != null && beats(fresh.end(), fresh.line().size(), best) ? fresh : best;
      }
    }
    return best;
  }

  private SearchResult walk(SearchResult start, long tries) {
    SearchResult best = start;
    S state = context.root;
    for (int ply = 0; ply < LONGEST_LINE; ply++) {
      for (long tried = 0; tried < tries && goesOn(best); tried++) {
        best = tryEnding(best, ply, state);
      }
      if (!goesOn(best) || ply + 1 >= best.line().size()) {
        break;
      }
      state = context.play(state, best.line().get(ply));
    }
    return best;
  }

  private SearchResult tryEnding(SearchResult best, int ply, S state) {
    playoutsLeft--;
    Playouts.Playout<S> playout = playouts.from(state);
    Status end = playout.end();
    boolean cutShort = context.budget.isSpent() && best.end() != null;
    if (cutShort || !beats(end, ply + playout.moves().size(), best)) {
      return best;
    }
    List<Move> line = new ArrayList<>(best.line().subList(0, ply));
    line.addAll(playout.moves());
    return SearchResult.solo(line, end, false);
  }

  private boolean beats(Status end, int length, SearchResult other) {
    return other.end() == null
        || context.goal.prefers(0, end, length, other.end(), other.line().size());
  }

  private boolean goesOn(SearchResult best) {
    Status end = best.end();
    boolean done = best.proven() || (end != null && context.goal.isBest(end, 0));
    return !done && playoutsLeft > 0 && !budget.isSpent();
  }
}
