package org.gridhall.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game's own opponent, hints, solver and judge. Each question is optional: an empty answer leaves
 * it to the host's search, which needs only the {@link Rules}.
 *
 * <p>An advisor serves one table, so it may keep what it has worked out. It is asked one question
 * at a time, never on the window's thread, and only about {@linkplain Rules#visibleTo visible}
 * states. It returns soon after its {@link Budget} is spent, with the best that it has; {@link
 * Budget#onEachThread} lends it the other cores.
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
   * Judges one move of a game under review, by what its player could know at the time. A review
   * opens an advisor of its own, and asks it about each move from the first to the last, unless it
   * {@link #reviewsBackward}. With no answer, the host judges by searching, where that can tell.
   */
  default Optional<Judgement> judge(PlayedMove<S> played, Budget budget) {
    return Optional.empty();
  }

  /**
   * Tells whether a review should ask from the last move to the first. The advisor then knows what
   * a move led to before it judges it, and can give each position one value.
   */
  default boolean reviewsBackward() {
    return false;
  }

  /**
   * Values every legal move of a state that has one, for the study board, and looks ever deeper. It
   * returns when the budget is spent, which may take minutes, or when it has nothing more to learn.
   * A player who steps through a game spends a budget every few milliseconds, so stop promptly.
   *
   * <p>Report a first, shallow answer at once, and then whenever more is known; the host drops what
   * it has no time to show. Each report replaces the last. It lists moves of {@link Rules#moves},
   * each at most once and the best first, and leaves out only those that have no value yet. Their
   * depths may differ. The last report is the answer. With none, the host searches.
   *
   * @param report may be called from any thread, one call at a time, until this method returns. It
   *     is quick, and copies the list.
   */
  default void analyse(S state, Budget budget, Consumer<List<MoveValue>> report) {}

  /**
   * Returns a chance from 0 to 1 for each cell that has one, for the overlay that {@link
   * BoardStyle#withChances} offers. It is empty if they could not be worked out.
   */
  default Map<Cell, Double> chances(S state, Budget budget) {
    return Map.of();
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
