package org.gridhall.othello;

import org.gridhall.core.Solution.Outcome;
import org.gridhall.othello.search.SearchResult;

/**
 * The final margin that one side can expect.
 *
 * @param depth how many plies ahead that was seen
 */
record ExpectedMargin(double discs, int depth, boolean exact) {
  static ExpectedMargin of(SearchResult result) {
    return new ExpectedMargin(result.discs(), result.depth(), result.margin().isPresent());
  }

  /** Returns the value for the other side, a ply earlier. */
  ExpectedMargin aPlyEarlier() {
    // Subtracting from zero, unlike negating, makes no -0.0.
    return new ExpectedMargin(0 - discs, depth + 1, exact);
  }

  /**
   * Returns the value of having the choice between this and another, which may not have been
   * searched at all.
   */
  ExpectedMargin orBetter(ExpectedMargin other) {
    if (other.depth == 0) {
      return new ExpectedMargin(discs, 0, false);
    }
    // A proof holds at any depth.
    int seen = exact ? other.depth : other.exact ? depth : Math.min(depth, other.depth);
    return new ExpectedMargin(Math.max(discs, other.discs), seen, exact && other.exact);
  }

  Outcome outcome() {
    return outcomeOf(discs);
  }

  static Outcome outcomeOf(double discs) {
    return discs == 0 ? Outcome.DRAW : discs > 0 ? Outcome.WIN : Outcome.LOSS;
  }

  /**
   * Returns the side's chances from 0 to 1. The fewer squares are left, the surer a lead is. A
   * proof changes nothing, or a graph would jump where the solver sets in.
   */
  double standing(Position position) {
    double open =
        (double) position.count(Disc.NONE) / (position.board().width() * position.board().height());
    return 1 / (1 + Math.exp(-discs / (0.5 + 12 * open)));
  }
}
