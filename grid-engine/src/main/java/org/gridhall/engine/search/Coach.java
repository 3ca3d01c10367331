package org.gridhall.engine.search;

import java.util.Optional;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.engine.table.Referee;
import org.jspecify.annotations.Nullable;

/**
 * Asks a game's advisor, one question at a time, and checks its answers. States are visible ones.
 * Never call it on the window's thread.
 */
public final class Coach<S> implements AutoCloseable {
  private final Game<S> game;
  private final Referee<S> referee;
  private @Nullable Advisor<S> advisor;

  public Coach(Game<S> game) {
    this.game = game;
    this.referee = new Referee<>(game);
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
