package org.gridhall.core;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** The cells that a move would touch, and a few words on what it is worth. */
public final class Preview {
  private final List<Cell> cells;
  private final Phrase text;

  private Preview(List<Cell> cells, Phrase text) {
    this.cells = cells;
    this.text = text;
  }

  /** Returns a preview. The text, such as "5 tiles for 14 points.", may be empty. */
  public static Preview of(Collection<Cell> cells, String text) {
    return of(cells, Phrase.plain(text));
  }

  /** The same, in the player's language. */
  public static Preview of(Collection<Cell> cells, Phrase text) {
    return new Preview(List.copyOf(cells), text);
  }

  /** Returns the cells to highlight. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the words to show. */
  public String text() {
    return text.in(Locale.ENGLISH);
  }

  /** Returns that in any language. */
  public Phrase phrase() {
    return text;
  }
}
