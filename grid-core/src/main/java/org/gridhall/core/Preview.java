package org.gridhall.core;

import java.util.Collection;
import java.util.List;

/** The cells that a move would touch, and a few words on what it is worth. */
public final class Preview {
  private final List<Cell> cells;
  private final String text;

  private Preview(List<Cell> cells, String text) {
    this.cells = cells;
    this.text = text;
  }

  /** Returns a preview. The text, such as "5 tiles for 14 points.", may be empty. */
  public static Preview of(Collection<Cell> cells, String text) {
    return new Preview(List.copyOf(cells), text);
  }

  /** Returns the cells to highlight. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the words to show. */
  public String text() {
    return text;
  }
}
