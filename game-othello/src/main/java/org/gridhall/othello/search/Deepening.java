package org.gridhall.othello.search;

import org.gridhall.core.Budget;

/** A search for the best of some moves, which looks further step by step. */
public interface Deepening {
  /** Returns what is known so far. At first that is any move, at depth 0. */
  SearchResult result();

  /** Takes one step. Returns false if the time ran out, or there was nothing more to learn. */
  boolean deepen(Budget budget);

  /** Takes as many steps as the time allows. */
  default SearchResult finish(Budget budget) {
    boolean goesOn = true;
    while (goesOn) {
      goesOn = deepen(budget);
    }
    return result();
  }
}
