package org.gridhall.samegame.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/** Looks for the line that scores most, with a {@link Searcher} on each thread. */
public final class Solver {
  private Solver() {}

  /**
   * Searches until the budget is spent or the best line is proven.
   *
   * @param leads legal moves to start from, which need not reach the end; the result is no worse
   * @param bytes the most memory that all the beams may hold
   */
  public static Finding search(Pile pile, List<List<Cell>> leads, Budget budget, long bytes) {
    Dice dice = budget.dice();
    Incumbent best = new Incumbent(Sweep.finish(pile.after(List.of()), dice));
    // The last offer wins a tie, so that a plan is not given up for one that is no better.
    leads.forEach(lead -> best.prefer(Sweep.finish(pile.after(lead), dice)));
    if (best.line().steps().isEmpty()) {
      return new Finding(pile, best.line(), true);
    }
    Budget shared = budget.cancelledBy(best::isProven);
    long each = bytes / Math.max(1, budget.threads());
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int helper = 1; helper < budget.threads(); helper++) {
      Searcher searcher = new Searcher(pile, best, shared.withSeed(dice.nextLong()), each);
      helpers.add(CompletableFuture.runAsync(searcher, Solver::startThread));
    }
    new Searcher(pile, best, shared.withSeed(dice.nextLong()), each).run();
    helpers.forEach(CompletableFuture::join);
    return new Finding(pile, best.line(), best.isProven());
  }

  /** Returns the line that always takes the largest group. */
  public static Line greedy(Pile pile) {
    Pile played = pile.after(List.of());
    boolean moved;
    do {
      moved = played.removeLargest();
    } while (moved);
    return played.line();
  }

  /** Returns the line of one beam of a given width, which is the same for the same seed. */
  public static Line glance(Pile pile, int width, Budget budget) {
    Dice dice = budget.dice();
    Pile start = pile.after(List.of());
    if (!Sweep.until(start, BitBoard::fits, dice)) {
      return start.line();
    }
    return new Beam(start, new Evaluation(Weights.TRAINED), new Tree())
        .search(width, Integer.MIN_VALUE, budget::isSpent)
        .orElseGet(() -> Sweep.finish(start, dice));
  }

  private static void startThread(Runnable work) {
    Thread thread = new Thread(work, "samegame-solver");
    thread.setDaemon(true);
    thread.start();
  }
}
