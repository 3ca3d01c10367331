package org.gridhall.samegame.solver;

import java.util.List;
import java.util.stream.LongStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/** Looks for the line that scores most, with a {@link SearchWorker} on each thread. */
public final class Solver {
  private Solver() {}

  /**
   * Searches until the budget is spent or the best line is proven.
   *
   * @param known a line's moves, or its first ones, or none; the result is no worse
   * @param bytes the most memory that all the beams may hold
   */
  public static SearchResult search(
      MutableBoard board, List<Cell> known, Budget budget, long bytes) {
    Dice dice = budget.dice();
    SharedBestLine best = new SharedBestLine(complete(board, known, budget));
    if (best.line().steps().isEmpty()) {
      return new SearchResult(board, best.line(), true);
    }
    long each = bytes / budget.threads();
    long[] seeds = LongStream.generate(dice::nextLong).limit(budget.threads()).toArray();
    budget
        .cancelledBy(best::isProven)
        .onEachThread(
            (own, thread) ->
                new SearchWorker(board, best, own.withSeed(seeds[thread]), each).run());
    return new SearchResult(board, best.line(), best.isProven());
  }

  /** Returns the line that some moves make, finished without search if they stop short. */
  public static Line complete(MutableBoard board, List<Cell> moves, Budget budget) {
    return RandomPlayout.finish(board.after(moves), budget.dice());
  }

  /** Returns the line of one beam of a given width, which is the same for the same seed. */
  public static Line singleBeam(MutableBoard board, int width, Budget budget) {
    Dice dice = budget.dice();
    MutableBoard start = board.after(List.of());
    if (!RandomPlayout.until(start, BitBoard::fits, dice)) {
      return start.line();
    }
    return new Beam(start, new Evaluation(Weights.CORRECTED), width, dice)
        .search(Integer.MIN_VALUE, budget::isSpent)
        .orElseGet(() -> RandomPlayout.finish(start, dice));
  }
}
