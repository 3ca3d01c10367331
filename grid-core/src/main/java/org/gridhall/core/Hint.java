package org.gridhall.core;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Advice to a player. Immutable: each refinement returns a changed copy. */
public final class Hint {
  private final @Nullable Move move;
  private final Phrase text;
  private final List<Cell> cells;
  private final boolean certain;
  private final boolean deadEnd;
  private final List<Hint> steps;

  private Hint(
      @Nullable Move move,
      Phrase text,
      List<Cell> cells,
      boolean certain,
      boolean deadEnd,
      List<Hint> steps) {
    this.move = move;
    this.text = text;
    this.cells = cells;
    this.certain = certain;
    this.deadEnd = deadEnd;
    this.steps = steps;
  }

  /** Suggests a legal move, with the reason in a player's words. */
  public static Hint of(Move move, String reason) {
    return of(move, Phrase.plain(reason));
  }

  /** The same, in the player's language. */
  public static Hint of(Move move, Phrase reason) {
    return new Hint(move, reason, List.of(), false, false, List.of());
  }

  /** Gives news instead of a move, such as that the puzzle has no solution. */
  public static Hint withoutMove(String news) {
    return withoutMove(Phrase.plain(news));
  }

  /** The same, in the player's language. */
  public static Hint withoutMove(Phrase news) {
    return new Hint(null, news, List.of(), false, false, List.of());
  }

  /**
   * Gives the certain news that a solo game can no longer be won. The host asks for hints on
   * earlier positions, and tells the player how far to go back.
   */
  public static Hint deadEnd(String news) {
    return deadEnd(Phrase.plain(news));
  }

  /** The same, in the player's language. */
  public static Hint deadEnd(Phrase news) {
    return new Hint(null, news, List.of(), true, true, List.of());
  }

  /** Names the cells that the reason rests on, for the host to mark. */
  public Hint restingOn(Collection<Cell> evidence) {
    return new Hint(move, text, List.copyOf(evidence), certain, deadEnd, steps);
  }

  /** Says that the advice is proven, not just the best that was found. */
  public Hint certain() {
    return new Hint(move, text, cells, true, deadEnd, steps);
  }

  /**
   * Adds a step that a player is shown before the advice itself, one for each press of Hint, so
   * that they can stop as soon as they see it: first where to look, say, and then why.
   */
  public Hint withStep(Phrase sentence, Collection<Cell> marked) {
    Hint step = withoutMove(sentence).restingOn(marked);
    return new Hint(
        move,
        text,
        cells,
        certain,
        deadEnd,
        Stream.concat(steps.stream(), Stream.of(step)).toList());
  }

  /** Returns the steps in their order. None has a move. */
  public List<Hint> steps() {
    return steps;
  }

  /** Returns the move to play. */
  public Optional<Move> move() {
    return Optional.ofNullable(move);
  }

  /** Returns the reason. */
  public String text() {
    return text.in(Locale.ENGLISH);
  }

  /** Returns that in any language. */
  public Phrase phrase() {
    return text;
  }

  /** Returns the cells that the reason rests on. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns whether the advice is proven. */
  public boolean isCertain() {
    return certain;
  }

  /** Returns whether the news is that the game can no longer be won. */
  public boolean isDeadEnd() {
    return deadEnd;
  }

  @Override
  public String toString() {
    return (move == null ? "" : move + ": ") + text;
  }
}
