package org.gridhall.samegame;

import org.gridhall.samegame.solver.ScoringRule;

/** What groups are worth, and what the end of the game adds or takes off. */
public enum Scoring implements ScoringRule {
  CLASSIC,
  RESEARCH;

  @Override
  public int worth(int tiles) {
    return (this == CLASSIC ? tiles : 0) + squareBeyondTwo(tiles);
  }

  @Override
  public int penalty(int tiles) {
    return this == CLASSIC ? 0 : squareBeyondTwo(tiles);
  }

  private static int squareBeyondTwo(int tiles) {
    return tiles > 2 ? (tiles - 2) * (tiles - 2) : 0;
  }
}
