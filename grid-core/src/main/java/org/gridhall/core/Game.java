package org.gridhall.core;

import java.util.List;
import java.util.Optional;

/**
 * A game, as {@link java.util.ServiceLoader} finds it. It needs a public constructor without
 * parameters. One instance serves every table and thread, so it and its parts keep no changing
 * state. A small game implements {@link SimpleGame}, which brings them together in one class.
 *
 * @param <S> the game's state: an immutable value with {@code equals}, such as a record or a {@link
 *     Board}
 */
public interface Game<S> {
  /** Returns the game's id, name, seats and rules page. */
  About about();

  /** Returns what may be played, and what comes of it. */
  Rules<S> rules();

  /** Returns how a state looks. */
  Renderer<S> renderer();

  /** Returns what a player may choose before a deal; by default, nothing. */
  default Options options() {
    return Options.of();
  }

  /** Returns refinements to the input that the host derives from the legal moves. */
  default Controls<S> controls() {
    return new Controls<>() {};
  }

  /** Returns how the clock matters under these options; by default it does not. */
  default Timing timing(Choices choices) {
    return Timing.untimed();
  }

  /** Returns how positions and moves are written. Without one, a game starts only from a deal. */
  default Optional<Notation<S>> notation() {
    return Optional.empty();
  }

  /**
   * Opens a new advisor, which the host closes with its table. Whatever the advisor leaves
   * unanswered falls to the host's own search.
   */
  default Advisor<S> advisor() {
    return new Advisor<>() {};
  }

  /** Returns guided games that teach this one. The first is offered to a newcomer. */
  default List<Lesson<S>> lessons() {
    return List.of();
  }

  /**
   * Returns the position text of a day's problem, in a game for two: the side to move wins against
   * any defence. A puzzle needs none, since its daily is a deal. Answer for every day or for none,
   * at once, and never change a day's answer.
   *
   * @param day counted from 1 January 1970; it may be negative
   */
  default Optional<String> dailyProblem(long day) {
    return Optional.empty();
  }
}
