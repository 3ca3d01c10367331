package org.gridhall.takuzu.solver;

/** How much reasoning a puzzle takes. Each level includes those before it. */
public enum Logic {
  /** Pairs, gaps, and a colour used up. */
  EASY,
  /** Also twin lines, and trying the ways to complete one line. */
  MEDIUM,
  /** Also supposing one cell, and following easy and medium steps to a contradiction. */
  HARD
}
