package org.gridhall.core;

import java.util.function.Function;

/**
 * A guided game of a puzzle, such as a tutorial or practice in one technique. The host shows the
 * guide's words beside each position, and ticks the lesson once it is won. It is neither saved nor
 * ranked.
 *
 * @param <S> the game's state
 */
public final class Lesson<S> {
  private final String id;
  private final String title;
  private final Function<Deal, S> start;
  private final Function<S, Hint> guide;

  private Lesson(String id, String title, Function<Deal, S> start, Function<S, Hint> guide) {
    this.id = id;
    this.title = title;
    this.start = start;
    this.guide = guide;
  }

  /**
   * Describes a lesson.
   *
   * @param id up to 40 lower-case letters, digits and hyphens, which must never change
   * @param start like {@link Rules#start}, from a deal that asks for no option; it {@linkplain
   *     Deal#settle settles} those that its position decides
   * @param guide quickly says what to do in any visible state, or what was learnt in a won one. The
   *     host marks the hint's cells and its move, if it has any.
   */
  public static <S> Lesson<S> of(
      String id, String title, Function<Deal, S> start, Function<S, Hint> guide) {
    if (!About.ID.matcher(id).matches()) {
      throw new IllegalArgumentException(
          "A lesson's id is up to 40 lower-case letters, digits and hyphens, not '" + id + "'");
    }
    return new Lesson<>(id, title, start, guide);
  }

  /** Returns the name under which it is ticked. */
  public String id() {
    return id;
  }

  /** Returns the name that players see. */
  public String title() {
    return title;
  }

  /** Deals the first state. */
  public S start(Deal deal) {
    return start.apply(deal);
  }

  /** Returns what to tell the player in a state. */
  public Hint guide(S state) {
    return guide.apply(state);
  }
}
