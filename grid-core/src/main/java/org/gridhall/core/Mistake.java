package org.gridhall.core;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A broken rule, in a player's words, with the cells that show it. */
public final class Mistake {
  private final Phrase text;
  private final List<Cell> cells;
  private final boolean insistent;

  private Mistake(Phrase text, List<Cell> cells, boolean insistent) {
    this.text = text;
    this.cells = cells;
    this.insistent = insistent;
  }

  /** Returns a mistake, given as one sentence and the cells to mark. */
  public static Mistake of(String text, Collection<Cell> cells) {
    return of(Phrase.plain(text), cells);
  }

  /** The same, in the player's language. */
  public static Mistake of(Phrase text, Collection<Cell> cells) {
    return new Mistake(text, List.copyOf(cells), false);
  }

  /** Shows it even to a player who sees mistakes only on request, as on a full but wrong grid. */
  public Mistake insistent() {
    return new Mistake(text, cells, true);
  }

  /** Returns the sentence. */
  public String text() {
    return text.in(Locale.ENGLISH);
  }

  /** Returns that in any language. */
  public Phrase phrase() {
    return text;
  }

  /** Returns the cells to mark. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns whether it is shown whatever {@link View#SHOW_MISTAKES} says. */
  public boolean isInsistent() {
    return insistent;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mistake that
        && text.equals(that.text)
        && cells.equals(that.cells)
        && insistent == that.insistent;
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, cells, insistent);
  }

  @Override
  public String toString() {
    return text + " " + cells;
  }
}
