package org.gridhall.takuzu.solver;

import org.gridhall.core.Phrase;

/** The two colours. */
public enum CellColour {
  /** The digit 1. */
  RED,
  /** The digit 0. */
  BLUE;

  /** Returns the other colour. */
  public CellColour other() {
    return this == RED ? BLUE : RED;
  }

  /** Returns so many cells of this colour in words, such as "three red cells". */
  public Phrase cells(int count) {
    return TakuzuTexts.get("cells", count, TakuzuTexts.get("number", count), this);
  }

  /** Returns the colour's name, which is also the verb of the move that paints it. */
  @Override
  public String toString() {
    return this == RED ? "red" : "blue";
  }
}
