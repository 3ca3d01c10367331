package org.gridhall.checkers;

import java.util.Optional;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Solution.Outcome;

/** Translates the opponent's scores for the host. */
final class Scores {
  /**
   * A lead of this much is taken to give odds of e to 1. People convert less surely than engines.
   */
  private static final double ODDS_SCALE = 80;

  private Scores() {}

  /** Returns how a side stands, from 0 for lost to 1 for won. */
  static double standing(int score) {
    return 1 / (1 + Math.exp(-score / ODDS_SCALE));
  }

  /** Returns how the game ends for the mover, if that is proven. */
  static Optional<Outcome> outcome(SearchResult found) {
    if (!found.isProven()) {
      return Optional.empty();
    }
    return Optional.of(
        found.isDraw() ? Outcome.DRAW : found.score() > 0 ? Outcome.WIN : Outcome.LOSS);
  }
}
