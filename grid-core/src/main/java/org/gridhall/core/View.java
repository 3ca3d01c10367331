package org.gridhall.core;

import java.util.List;
import java.util.Optional;

/**
 * What a renderer is asked to paint. The host implements it.
 *
 * @param <S> the game's state
 */
public interface View<S> {
  /**
   * The preference that decides whether {@linkplain Rules#mistakes mistakes} show by themselves or
   * only on request. List it in {@link Renderer#preferences} to give players the choice.
   */
  Option<Boolean> SHOW_MISTAKES = Option.flag("mistakes", "Show mistakes as they are made", true);

  /** Returns the state, as far as the viewer may know it. */
  S state();

  /** Returns what {@link Renderer#board} gave for the state. */
  Board<?> board();

  /** Returns the cells in sight. On a large board, painting only these keeps scrolling smooth. */
  List<Cell> cells();

  /** Returns the value of one of the renderer's preferences. */
  <T> T get(Option<T> preference);

  /** Returns the cell on which the primary button, or both, are being held down. */
  Optional<Cell> pressed();

  /** Returns whether a cell has changed in a {@linkplain Controls#allowsTrials trial}. */
  boolean isTentative(Cell cell);

  /**
   * Returns how much of a countdown has passed, from 0 to 1; 0 without one. A renderer that asks is
   * called again as that grows, about once a second.
   */
  double timeUsed();
}
