package org.gridhall.othello.search;

import java.util.List;
import java.util.OptionalInt;
import org.gridhall.core.Budget;

/** The questions that can be asked about a position in which the mover has a square to play. */
public interface Analysis {
  /** Begins a search among one or more of the legal squares. */
  Deepening among(List<Integer> squares);

  /** Returns a result's square and those that the table expects to follow, without any passes. */
  List<Integer> line(SearchResult result);

  /** Finds a move that keeps a margin which the mover is known to have, if the time suffices. */
  OptionalInt moveSecuring(int margin, Budget budget);

  /**
   * Scores every move to a depth, in eighths of a disc. The result depends on no earlier question.
   * It is empty if the time does not suffice.
   */
  List<ScoredMove> scoreEach(int depth, Budget budget);
}
