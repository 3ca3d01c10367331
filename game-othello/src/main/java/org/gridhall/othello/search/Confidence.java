package org.gridhall.othello.search;

/** How surely a line must look won or lost before the {@link Endgame} solver leaves it out. */
public enum Confidence {
  LOW(1.0),
  HIGH(1.6),
  /** Nothing is left out. */
  EXACT(Double.POSITIVE_INFINITY);

  private final double deviations;

  Confidence(double deviations) {
    this.deviations = deviations;
  }

  /** Returns how many standard deviations a shallow search must be beyond the bound. */
  double deviations() {
    return deviations;
  }
}
