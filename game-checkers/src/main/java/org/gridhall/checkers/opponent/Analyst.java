package org.gridhall.checkers.opponent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.gridhall.core.Budget;

/** The full-strength search, on as many threads as a budget allows. They share only their table. */
public final class Analyst {
  private final Weights weights;
  private final Transpositions table = new Transpositions();

  /** Makes an analyst, with a table of its own. */
  public Analyst(Weights weights) {
    this.weights = weights;
  }

  /**
   * Finds a move in a game that is not over, with the help of earlier searches. It goes on past a
   * first win to look for a shorter one.
   */
  public Analysis play(Trail trail, Budget budget) {
    table.age();
    return search(
        trail, budget, found -> found.isDecisive() && found.depth() >= found.pliesToEnd());
  }

  /**
   * Analyses a game that is not over, until it is decided. It starts afresh, since a win found
   * earlier may lead through a position that would now be a repetition.
   */
  public Analysis prove(Trail trail, Budget budget) {
    table.clear();
    return search(trail, budget, Analysis::isDecisive);
  }

  private Analysis search(Trail trail, Budget budget, Predicate<Analysis> enough) {
    AtomicBoolean done = new AtomicBoolean();
    List<CompletableFuture<Analysis>> helpers = new ArrayList<>();
    try {
      for (int helper = 1; helper < budget.threads(); helper++) {
        Search search = new Search(trail, weights, table, () -> done.get() || budget.isSpent());
        int firstDepth = 1 + helper % 2;
        helpers.add(
            CompletableFuture.supplyAsync(() -> search.deepen(firstDepth, enough), Analyst::start));
      }
      return new Search(trail, weights, table, budget::isSpent).deepen(1, enough);
    } finally {
      done.set(true);
      helpers.forEach(CompletableFuture::join);
    }
  }

  private static void start(Runnable work) {
    Thread thread = new Thread(work, "checkers-search");
    thread.setDaemon(true);
    thread.start();
  }
}
