package org.gridhall.core;

import java.util.Optional;

/**
 * A game's own opponent, hints and solver. Each question is optional: an empty answer leaves it to
 * the host's search, which needs only the {@link Rules}.
 *
 * <p>An advisor serves one table, so it may keep what it has worked out. It is asked one question
 * at a time, never on the window's thread, and only about {@linkplain Rules#visibleTo visible}
 * states. It returns soon after its {@link Budget} is spent, with the best that it has.
 *
 * @param <S> the game's state
 */
public interface Advisor<S> extends AutoCloseable {
  /**
   * Chooses a legal move, as strong as the budget's level. With no answer, the host takes the move
   * of the {@link #hint}, and failing that searches.
   */
  default Optional<Move> choose(S state, Budget budget) {
    return Optional.empty();
  }

  /** Advises the player to move in a game that is not over, and says why. */
  default Optional<Hint> hint(S state, Budget budget) {
    return Optional.empty();
  }

  /** Finds the best line from a state, and proves it if it can. */
  default Optional<Solution> solve(S state, Budget budget) {
    return Optional.empty();
  }

  /**
   * Tells whether a seat, which need not be the one to move, should take a draw in a game that is
   * under way. With no answer, the host goes by {@link #solve}, and failing that searches.
   */
  default Optional<Boolean> acceptsDraw(S state, int seat, Budget budget) {
    return Optional.empty();
  }

  /** Frees what the advisor holds. */
  @Override
  default void close() {}
}
