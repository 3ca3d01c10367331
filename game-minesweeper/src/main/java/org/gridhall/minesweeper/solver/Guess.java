package org.gridhall.minesweeper.solver;

/** A cell to open when none is certain, with the grounds on which it was chosen. */
sealed interface Guess {
  int cell();

  /** It gives the best chance of surviving both this move and the next. */
  record Promising(int cell) implements Guess {}

  /** No number can ever tell it from its twin, so waiting gains nothing. */
  record Unavoidable(int cell, int twin) implements Guess {}

  /** With the best play after it, it wins in more of the layouts than any other cell. */
  record Best(int cell, int wins, int layouts) implements Guess {}
}
