package org.gridhall.othello.search;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.gridhall.core.Budget;
import org.gridhall.othello.search.SearchResult.Proof;

/**
 * The steps on 8 by 8: estimates a ply deeper each, then searches to the end with more and more
 * {@link Confidence}. Each step fills the table with the moves that the next will try first.
 */
final class BitboardDeepening implements Deepening {
  // How far short of the end the estimates stop. Deeper ones pick better moves for their time than
  // a selective search does, but are wasted where the time suffices for the exact one.
  private static final int SHORT_OF_END = 7;
  private static final int SHORT_OF_END_WITH_TIME = 11;

  /** With fewer empty squares the exact search needs no help. */
  private static final int SELECTIVE_EMPTIES = 15;

  /** Smaller searches end before a second thread has started. */
  private static final int SHARED_DEPTH = 10;

  private static final int SHARED_EMPTIES = 17;

  // The exact margin seldom takes more than so many times as long as a step before it.
  private static final int EXACT_PER_ESTIMATE = 400;
  private static final int EXACT_PER_SELECTIVE = 40;

  private final long own;
  private final long other;
  private final long moves;
  private final int empties;
  private final TranspositionTable table;
  private SearchResult result;
  private Confidence confidence;
  private Duration lastStep = Duration.ZERO;

  BitboardDeepening(long own, long other, long moves, TranspositionTable table) {
    this.own = own;
    this.other = other;
    this.moves = moves;
    this.empties = Bitboard.empties(own, other);
    this.table = table;
    this.result = SearchResult.guessed(new ScoredMove(Long.numberOfTrailingZeros(moves), 0), 0);
    this.confidence = empties < SELECTIVE_EMPTIES ? Confidence.EXACT : Confidence.LOW;
  }

  @Override
  public SearchResult result() {
    return result;
  }

  @Override
  public boolean deepen(Budget budget) {
    if (result.proof() == Proof.EXACT || budget.isSpent()) {
      return false;
    }
    Duration before = budget.timeLeft();
    boolean finished = step(budget);
    lastStep = before.minus(budget.timeLeft());
    return finished;
  }

  private boolean step(Budget budget) {
    int shortOfEnd = lasts(budget, EXACT_PER_ESTIMATE) ? SHORT_OF_END_WITH_TIME : SHORT_OF_END;
    if (result.depth() < Math.max(1, empties - shortOfEnd)) {
      return estimate(result.depth() + 1, budget);
    }
    if (confidence != Confidence.EXACT) {
      return searchSelectively(budget);
    }
    // Who wins is found sooner than by how much, and matters more.
    if (!lasts(budget, EXACT_PER_SELECTIVE)) {
      proveOutcome(budget);
    }
    return adopt(solve(budget).map(pick -> toEnd(pick.square(), pick.score(), Proof.EXACT)));
  }

  private boolean lasts(Budget budget, int timesLastStep) {
    return budget.timeLeft().compareTo(lastStep.multipliedBy(timesLastStep)) >= 0;
  }

  private boolean estimate(int depth, Budget budget) {
    ScoredMove likely = new ScoredMove(result.square(), (int) (result.discs() * Weights.DISC));
    AtomicReference<ScoredMove> better = new AtomicReference<>(likely);
    Optional<ScoredMove> pick =
        searching(
            budget,
            depth >= SHARED_DEPTH,
            search -> search.pick(own, other, moves, depth, likely, better::set));
    ScoredMove best = pick.orElseGet(better::getAcquire);
    result = SearchResult.guessed(best, pick.isPresent() ? depth : result.depth());
    return pick.isPresent();
  }

  private boolean searchSelectively(Budget budget) {
    if (!adopt(solve(budget).map(pick -> toEnd(pick.square(), pick.score(), Proof.NONE)))) {
      return false;
    }
    confidence = Confidence.values()[confidence.ordinal() + 1];
    return true;
  }

  private void proveOutcome(Budget budget) {
    adopt(
        solving(budget, this::winOrDraw)
            .filter(pick -> pick.score() >= 0)
            .map(
                pick -> {
                  double discs = pick.score() == 0 ? 0 : Math.max(pick.score(), result.discs());
                  return toEnd(pick.square(), discs, Proof.OUTCOME);
                }));
  }

  private ScoredMove winOrDraw(Endgame solver) {
    ScoredMove win = solver.reach(own, other, moves, 1, result.square());
    return win.score() == 0 ? solver.reach(own, other, moves, 0, result.square()) : win;
  }

  private Optional<ScoredMove> solve(Budget budget) {
    ScoredMove guess = new ScoredMove(result.square(), 2 * (int) Math.round(result.discs() / 2));
    return solving(budget, solver -> solver.solve(own, other, moves, guess));
  }

  private SearchResult toEnd(int square, double discs, Proof proof) {
    return new SearchResult(square, empties, discs, proof);
  }

  private boolean adopt(Optional<SearchResult> found) {
    result = found.orElse(result);
    return found.isPresent();
  }

  private Optional<ScoredMove> solving(Budget budget, Function<Endgame, ScoredMove> question) {
    return searching(
        budget, empties >= SHARED_EMPTIES, search -> question.apply(search.endgame(confidence)));
  }

  private Optional<ScoredMove> searching(
      Budget budget, boolean shared, Function<Midgame, ScoredMove> question) {
    BusyPositions busy = new BusyPositions();
    return ParallelSearch.run(
        shared ? budget : budget.withThreads(1),
        each -> question.apply(new Midgame(Weights.TRAINED, table, busy, each)));
  }
}
