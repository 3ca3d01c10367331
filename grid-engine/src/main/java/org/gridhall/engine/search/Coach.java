package org.gridhall.engine.search;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.engine.table.Referee;
import org.jspecify.annotations.Nullable;

/**
 * Asks a game's advisor, one question at a time, and checks its answers. States are visible ones.
 * Never call it on the window's thread.
 */
public final class Coach<S> implements AutoCloseable {
  /** How long a hint may take, so that it shows within a second. */
  public static final Duration HINT_TIME = Duration.ofMillis(800);

  private final Game<S> game;
  private final Referee<S> referee;
  private @Nullable Advisor<S> advisor;

  public Coach(Game<S> game) {
    this.game = game;
    this.referee = new Referee<>(game);
  }

  /** Returns a budget of this much time on every core. */
  public static Budget budget(Duration time) {
    return Budget.of(time).withThreads(Runtime.getRuntime().availableProcessors());
  }

  /** Chooses a move in a state that has one. */
  public synchronized Move choose(S visible, Budget budget) {
    Optional<Move> advised =
        budget.level() == Level.RANDOM
            ? Optional.empty()
            : advisor().choose(visible, budget).or(() -> hint(visible, budget).flatMap(Hint::move));
    advised.ifPresent(move -> requireLegal(visible, move));
    return advised.orElseGet(() -> budget.dice().pick(game.rules().moves(visible)));
  }

  /** Returns whether a seat should take a draw: only if it is proven not to be winning. */
  public synchronized boolean acceptsDraw(S visible, int seat, Budget budget) {
    boolean toMove = game.rules().status(visible).toMove().equals(OptionalInt.of(seat));
    Solution.Outcome winning = toMove ? Solution.Outcome.WIN : Solution.Outcome.LOSS;
    return solve(visible, budget)
        .flatMap(Solution::outcome)
        .filter(end -> end != winning)
        .isPresent();
  }

  /** Returns advice for the player to move; empty if the game is over or has none to give. */
  public synchronized Optional<Hint> hint(S visible, Budget budget) {
    if (game.rules().status(visible).isOver()) {
      return Optional.empty();
    }
    Optional<Hint> hint = advisor().hint(visible, budget);
    hint.flatMap(Hint::move).ifPresent(move -> requireLegal(visible, move));
    return hint;
  }

  /** Returns the best line found; empty if the game has no solver. */
  public synchronized Optional<Solution> solve(S visible, Budget budget) {
    return advisor().solve(visible, budget);
  }

  @Override
  public synchronized void close() {
    if (advisor != null) {
      advisor.close();
      advisor = null;
    }
  }

  private Advisor<S> advisor() {
    if (advisor == null) {
      advisor = game.advisor();
    }
    return advisor;
  }

  private void requireLegal(S visible, Move move) {
    if (!referee.isLegal(visible, move)) {
      throw new IllegalStateException(
          game.about().name() + "'s advisor proposed the illegal move " + move);
    }
  }
}
