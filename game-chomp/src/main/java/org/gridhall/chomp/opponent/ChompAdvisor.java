package org.gridhall.chomp.opponent;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.gridhall.chomp.opponent.Advice.Verdict;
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

/** Answers the host's questions about any state whose shape can be told. */
public final class ChompAdvisor<S> implements Advisor<S> {
  private static final Duration REPORT_EVERY = Duration.ofMillis(500);

  private final Function<S, Staircase> shapeOf;
  private final Map<Level, LimitedPlayer> players = new EnumMap<>(Level.class);
  private @Nullable BestMoveFinder finder;

  public ChompAdvisor(Function<S, Staircase> shapeOf) {
    this.shapeOf = shapeOf;
  }

  @Override
  public Optional<Move> choose(S state, Budget budget) {
    Staircase shape = shapeOf.apply(state);
    Cell bite =
        budget.level() == Level.BEST
            ? finder().advise(shape, budget).bite()
            : players
                .computeIfAbsent(budget.level(), LimitedPlayer::at)
                .choose(shape, budget.dice());
    return Optional.of(Move.of(bite));
  }

  @Override
  public Optional<Hint> hint(S state, Budget budget) {
    Advice advice = finder().advise(shapeOf.apply(state), budget);
    Hint hint = Hint.of(Move.of(advice.bite()), advice.reason()).restingOn(advice.evidence());
    return Optional.of(advice.verdict() == Verdict.UNKNOWN ? hint : hint.certain());
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<S> played, Budget budget) {
    Staircase before = shapeOf.apply(played.before());
    return Optional.of(new ChompReviewer(finder()).judge(before, played.move().cell(), budget));
  }

  @Override
  public Optional<Solution> solve(S state, Budget budget) {
    Staircase shape = shapeOf.apply(state);
    if (shape.tiles() == 0) {
      return Optional.of(Solution.of(List.of()).proven().withOutcome(Solution.Outcome.WIN));
    }
    Advice first = finder().advise(shape, budget);
    List<Move> line = new ArrayList<>(List.of(Move.of(first.bite())));
    if (first.verdict() == Verdict.UNKNOWN) {
      return Optional.of(Solution.of(line));
    }
    Staircase left = shape.after(first.bite());
    while (left.tiles() > 0 && !budget.isSpent()) {
      Cell bite = finder().advise(left, budget).bite();
      line.add(Move.of(bite));
      left = left.after(bite);
    }
    Solution.Outcome end =
        first.verdict() == Verdict.WON ? Solution.Outcome.WIN : Solution.Outcome.LOSS;
    return Optional.of(Solution.of(line).proven().withOutcome(end));
  }

  @Override
  public void analyse(S state, Budget budget, Consumer<List<MoveValue>> report) {
    Staircase shape = shapeOf.apply(state);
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
