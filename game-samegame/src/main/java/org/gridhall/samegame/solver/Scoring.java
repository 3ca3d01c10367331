package org.gridhall.samegame.solver;

/**
 * How a game is scored. The solver relies on two groups never being worth more than their union.
 */
public enum Scoring {
  CLASSIC,
  RESEARCH;

  /** What an empty board adds. */
  public static final int CLEARING_BONUS = 1000;

  /** Returns what removing a group of two or more tiles scores. */
  public int worth(int tiles) {
    return (this == CLASSIC ? tiles : 0) + squareBeyondTwo(tiles);
  }

  /** Returns what is taken off at the end for a kind with so many tiles left. */
  public int penalty(int tiles) {
    return this == CLASSIC ? 0 : squareBeyondTwo(tiles);
  }

  /** Returns (n − 2)² for more than two tiles, and otherwise 0. */
  public static int squareBeyondTwo(int tiles) {
    return tiles > 2 ? (tiles - 2) * (tiles - 2) : 0;
  }
}
