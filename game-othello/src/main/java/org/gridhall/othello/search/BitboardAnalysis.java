package org.gridhall.othello.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.gridhall.core.Budget;

/** Divides the time for an 8 by 8 position between deepening estimates and the exact solver. */
final class BitboardAnalysis implements Analysis {
  /** Who wins can mostly be told in a second at this many empty squares. */
  private static final int EMPTIES_IN_A_SECOND = 22;

  /** Each further empty square takes about this many times as long. */
  private static final double GROWTH = 2.7;

  /** Smaller searches end before a second thread has started. */
  private static final int SHARED_DEPTH = 8;

  private static final int SHARED_EMPTIES = 15;

  private final long own;
  private final long other;
  private final int empties;
  private final Table table;

  BitboardAnalysis(Grid grid, Table table) {
    this.own = grid.bits(Grid.OWN);
    this.other = grid.bits(Grid.OTHER);
    this.empties = grid.empties();
    this.table = table;
  }

  @Override
  public Verdict best(Budget budget) {
    double seconds = budget.timeLeft().toMillis() / 1000.0;
    if (empties > EMPTIES_IN_A_SECOND + Math.log(seconds) / Math.log(GROWTH)) {
      return deepen(empties, budget).verdict();
    }
    Estimate estimate = deepen(Math.max(1, empties - 8), share(budget, 3));
    // Who wins is found much sooner than by how much, and matters more.
    Optional<Pick> safe = solving(budget, this::winOrDraw).filter(pick -> pick.score() >= 0);
    return solved(estimate, budget)
        .or(() -> safe.map(pick -> Verdict.guessed(pick.square(), empties)))
        .orElse(estimate.verdict());
  }

  @Override
  public Verdict solve(Budget budget) {
    Estimate estimate = deepen(Math.max(1, empties - 10), share(budget, 4));
    return solved(estimate, budget).orElse(estimate.verdict());
  }

  @Override
  public OptionalInt secure(int margin, Budget budget) {
    return solving(budget, solver -> OptionalInt.of(solver.reach(own, other, margin).square()))
        .orElse(OptionalInt.empty());
  }

  @Override
  public List<Pick> rate(int depth, Budget budget) {
    Midgame search = new Midgame(Weights.trained(), budget);
    MoveList moves = new MoveList();
    moves.fill(own, other, Bitboard.moves(own, other));
    return OutOfTime.unless(() -> rate(moves, search, depth)).orElse(List.of());
  }

  private static List<Pick> rate(MoveList moves, Midgame search, int depth) {
    List<Pick> rated = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      int reply = search.score(moves.nextOwn(i), moves.nextOther(i), depth - 1);
      rated.add(new Pick(moves.square(i), -reply));
    }
    return rated;
  }

  private Pick winOrDraw(Endgame solver) {
    Pick win = solver.reach(own, other, 1);
    return win.score() == 0 ? solver.reach(own, other, 0) : win;
  }

  private Optional<Verdict> solved(Estimate estimate, Budget budget) {
    int guess = 2 * Math.round(estimate.pick().score() / (2f * Weights.DISC));
    return solving(budget, solver -> solver.solve(own, other, guess))
        .map(pick -> new Verdict(pick.square(), empties, OptionalInt.of(pick.score())));
  }

  private Estimate deepen(int deepest, Budget budget) {
    // A depth begun after this would hardly be finished.
    Duration late = budget.timeLeft().dividedBy(3);
    Midgame glance = new Midgame(Weights.trained(), table, new Claims(), budget);
    Estimate best = new Estimate(glance.pick(own, other, 1), 1);
    while (best.depth() < deepest && budget.timeLeft().compareTo(late) > 0) {
      int depth = best.depth() + 1;
      int likely = best.pick().square();
      Optional<Pick> deeper =
          searching(
              budget, depth >= SHARED_DEPTH, search -> search.pick(own, other, depth, likely));
      if (deeper.isEmpty()) {
        break;
      }
      best = new Estimate(deeper.get(), depth);
    }
    return best;
  }

  private <T> Optional<T> solving(Budget budget, Function<Endgame, T> question) {
    return searching(budget, empties >= SHARED_EMPTIES, search -> question.apply(search.endgame()));
  }

  private <T> Optional<T> searching(Budget budget, boolean shared, Function<Midgame, T> question) {
    Claims claims = new Claims();
    return Race.run(
        budget,
        shared ? budget.threads() : 1,
        each -> question.apply(new Midgame(Weights.trained(), table, claims, each)));
  }

  private static Budget share(Budget budget, int parts) {
    return Budget.of(budget.timeLeft().dividedBy(parts))
        .withThreads(budget.threads())
        .cancelledBy(budget::isSpent);
  }

  private record Estimate(Pick pick, int depth) {
    Verdict verdict() {
      return Verdict.guessed(pick.square(), depth);
    }
  }
}
