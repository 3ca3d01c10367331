package org.gridhall.checkers.opponent;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Solution.Outcome;

/**
 * What a search found.
 *
 * @param line the best play for both sides, each move a {@link Ply}; at least one
 * @param score how the mover stands, with a man worth about 100
 * @param depth how many plies the search looked ahead, more or less in places
 * @param isDraw whether the game is proven to be a draw
 */
public record SearchResult(List<Long> line, int score, int depth, boolean isDraw) {
  /** A line that grows backward through a game keeps so many plies, about as a search's has. */
  private static final int LONGEST_LINE = 20;

  /**
   * A lead of this much is taken to give odds of e to 1. People convert less surely than engines.
   */
  private static final double ODDS_SCALE = 80;

  SearchResult(List<Long> line, int score, int depth) {
    this(line, score, depth, false);
  }

  /** Returns the move to play. */
  public long best() {
    return line.get(0);
  }

  /** Tells whether one side is proven to win: the mover, if the score is positive. */
  public boolean isDecisive() {
    return Score.isDecisive(score);
  }

  /** Tells whether the game's result is proven. */
  public boolean isProven() {
    return isDraw || isDecisive();
  }

  /** Returns how the game ends for the mover, if that is proven. */
  public Optional<Outcome> outcome() {
    Outcome outcome = isDraw ? Outcome.DRAW : score > 0 ? Outcome.WIN : Outcome.LOSS;
    return isProven() ? Optional.of(outcome) : Optional.empty();
  }

  /** Returns how the mover stands, from 0 for lost to 1 for won. */
  public double standing() {
    return 1 / (1 + Math.exp(-score / ODDS_SCALE));
  }

  /** Tells whether a win or loss was followed to the end, not only into the endgame tables. */
  public boolean reachesEnd() {
    return Score.reachesEnd(score);
  }

  /** Returns how many plies the winner needs at most, if the result {@link #reachesEnd}. */
  public int pliesToEnd() {
    return Score.plies(score);
  }

  /** Tells whether the game ends with the first move, which wins it. */
  public boolean winsAtOnce() {
    return score == -Score.lossAt(1);
  }

  /** Returns what this result means for the move that led to its position. */
  public SearchResult precededBy(long ply) {
    List<Long> longer = Stream.concat(Stream.of(ply), line.stream()).limit(LONGEST_LINE).toList();
    return new SearchResult(longer, -Score.delayed(score, 1), depth + 1, isDraw);
  }
}
