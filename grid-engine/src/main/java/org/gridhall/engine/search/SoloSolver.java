package org.gridhall.engine.search;

import java.util.Objects;
import java.util.function.ToIntFunction;
import org.gridhall.engine.search.BestFirstSearch.Order;

/**
 * Finds the best line of a solo game that hides nothing. A short look at the nearest states solves
 * a small game, and tells which searches suit a larger one.
 */
final class SoloSolver<S> {
  private static final int MOVES_IN_FIRST_LOOK = 5_000;
  private static final double FIRST_LOOK = 0.25;

  /** The share of the time for any win, before the rest goes into finding the shortest. */
  private static final double ANY_WIN = 0.25;

  private final SearchContext<S> context;
  private final Playouts<S> playouts;
  private final BestFirstSearch<S> firstLook;

  SoloSolver(SearchContext<S> context) {
    this.context = context;
    this.playouts = new Playouts<>(context);
    this.firstLook = new BestFirstSearch<>(context, Order.SHORTEST_LINE, Objects::hashCode);
  }

  /** Returns a line at least as good as a known one, which may be {@link SearchResult#NOTHING}. */
  SearchResult improve(SearchResult known, double provingShare) {
    if (playouts.makesMistakes()) {
      return SearchResult.NOTHING;
    }
    long moves = Math.min(MOVES_IN_FIRST_LOOK, context.limits.proofMoves());
    SearchResult best = known.orBetter(firstLook.run(context.budget.share(FIRST_LOOK), moves));
    if (best.proven()) {
      return best;
    }
    return context.scoredSolo ? highestScore(best, provingShare) : shortestWin(best);
  }

  private SearchResult highestScore(SearchResult known, double provingShare) {
    // A line is worth having without a proof, so it keeps most of the time.
    double share = provingShare / 2;
    SearchResult best =
        known.orBetter(
            firstLook.sawLongerWay()
                ? bestFirst(Order.SHORTEST_LINE, share)
                : new ExhaustiveSearch<>(context, share).prove().orElse(SearchResult.NOTHING));
    return new NestedMonteCarloSearch<>(context, playouts, context.budget).improve(best);
  }

  private SearchResult shortestWin(SearchResult known) {
    SearchResult best = known.isSoloWin() ? known : known.orBetter(anyWin());
    return best.proven() ? best : best.orBetter(bestFirst(Order.SHORTEST_LINE, 1));
  }

  private SearchResult anyWin() {
    if (firstLook.sawEstimate()) {
      return bestFirst(Order.NEAREST_WIN, ANY_WIN);
    }
    // Where moves can be undone, depth-first and random lines wander, and teach a player nothing.
    if (firstLook.sawLongerWay()) {
      return SearchResult.NOTHING;
    }
    return new ExhaustiveSearch<>(context, ANY_WIN)
        .prove()
        .map(found -> found.isSoloWin() ? found.unproven() : found)
        .orElseGet(
            () ->
                new NestedMonteCarloSearch<>(context, playouts, context.budget.share(2 * ANY_WIN))
                    .improve(SearchResult.NOTHING));
  }

  private SearchResult bestFirst(Order order, double share) {
    // A state that holds a set of cells has a poor hash code, which its board makes up for.
    ToIntFunction<S> hash =
        firstLook.sawCollisions()
            ? state -> 31 * Objects.hashCode(state) + context.board(state).hashCode()
            : Objects::hashCode;
    return new BestFirstSearch<>(context, order, hash)
        .run(context.budget.share(share), context.limits.proofMoves());
  }
}
