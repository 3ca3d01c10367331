package org.gridhall.chomp;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridhall.chomp.Advice.Result;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.MoveValue;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.jspecify.annotations.Nullable;

/** The opponent at each level, the hints, the solver, the judge and the study board's engine. */
final class ChompAdvisor implements Advisor<Bar> {
  private static final Duration REPORT_EVERY = Duration.ofMillis(500);

  private final Map<Level, LimitedPlayer> players = new EnumMap<>(Level.class);
  private @Nullable BestMoveFinder finder;

  @Override
  public Optional<Move> choose(Bar bar, Budget budget) {
    Staircase shape = bar.shape();
    Cell bite =
        budget.level() == Level.BEST
            ? finder().advise(shape, budget).bite()
            : players
                .computeIfAbsent(budget.level(), LimitedPlayer::at)
                .choose(shape, budget.dice());
    return Optional.of(Move.of(bite));
  }

  @Override
  public Optional<Hint> hint(Bar bar, Budget budget) {
    Advice advice = finder().advise(bar.shape(), budget);
    Hint hint = Hint.of(Move.of(advice.bite()), advice.reason()).restingOn(advice.evidence());
    return Optional.of(advice.result() == Result.UNKNOWN ? hint : hint.certain());
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Bar> played, Budget budget) {
    Staircase before = played.before().shape();
    return Optional.of(new ChompReviewer(finder()).judge(before, played.move().cell(), budget));
  }

  @Override
  public Optional<Solution> solve(Bar bar, Budget budget) {
    Staircase shape = bar.shape();
    if (shape.tiles() == 0) {
      return Optional.of(Solution.of(List.of()).proven().withOutcome(Solution.Outcome.WIN));
    }
    Advice first = finder().advise(shape, budget);
    List<Move> line = new ArrayList<>(List.of(Move.of(first.bite())));
    if (first.result() == Result.UNKNOWN) {
      return Optional.of(Solution.of(line));
    }
    Staircase left = shape.after(first.bite());
    while (left.tiles() > 0 && !budget.isSpent()) {
      Cell bite = finder().advise(left, budget).bite();
      line.add(Move.of(bite));
      left = left.after(bite);
    }
    Solution.Outcome end =
        first.result() == Result.WON ? Solution.Outcome.WIN : Solution.Outcome.LOSS;
    return Optional.of(Solution.of(line).proven().withOutcome(end));
  }

  @Override
  public void analyse(Bar bar, Budget budget, Consumer<List<MoveValue>> report) {
    Staircase shape = bar.shape();
    report.accept(new BiteValues(null).of(shape));
    Sieve sieve = finder().sieveFor(shape).orElse(null);
    while (sieve != null && !budget.isSpent()) {
      sieve.settle(
          shape,
          Budget.of(REPORT_EVERY).withThreads(budget.threads()).cancelledBy(budget::isSpent));
      report.accept(new BiteValues(sieve).of(shape));
      if (sieve.distanceTo(shape) == 0) {
        return;
      }
    }
  }

  @Override
  public void close() {
    finder = null;
  }

  private BestMoveFinder finder() {
    if (finder == null) {
      finder = new BestMoveFinder();
    }
    return finder;
  }
}
