package org.gridhall.app.session;

import org.gridhall.engine.review.MoveStatistics;

/** A file of many games, as one of them sees it. Its methods are slow. */
public interface GameCollection {
  int size();

  /**
   * Replays a game, for the purpose that suits it.
   *
   * @throws org.gridhall.core.BadInputException if it is refused
   */
  GameSession<?> open(int index);

  /** Returns the same object each time, and at once. */
  MoveStatistics statistics();
}
