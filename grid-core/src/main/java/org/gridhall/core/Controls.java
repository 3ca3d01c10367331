package org.gridhall.core;

import java.util.Map;
import java.util.Optional;

/**
 * Optional refinements to input. No game handles an event: the host narrows the legal moves as
 * cells are clicked, dragged over or chosen by key, and offers a palette where a cell has several
 * verbs. States here are {@linkplain Rules#visibleTo visible} ones.
 *
 * @param <S> the game's state
 */
public interface Controls<S> {
  /**
   * The preference that plays a move at its first click, although it {@link #needsSecondClick}.
   * List it in {@link Renderer#preferences} to give players the choice.
   */
  Option<Boolean> ONE_CLICK = Option.flag("oneclick", "Play with one click", false);

  /**
   * Returns the verb that a press on a move's first cell means; an empty string means the ordinary
   * move. With no answer, a primary press takes any verb and other presses do nothing.
   */
  default Optional<String> verb(S state, Cell cell, Press press) {
    return Optional.empty();
  }

  /**
   * Returns the verb for each key that acts on the cursor's cell. A key is a lower-case letter, a
   * digit or {@code delete}. A verb of one character has its own key without being listed, and in a
   * solo game is also a pencil mark, which the host keeps and the rules never see.
   */
  default Map<String, String> keys() {
    return Map.of();
  }

  /**
   * Returns whether a player may pick up a cell although no legal move begins there, so that the
   * refusal comes only with the second cell.
   */
  default boolean canPick(S state, Cell cell) {
    return false;
  }

  /** Returns what a legal move would do, to be shown while the pointer or cursor is on it. */
  default Optional<Preview> preview(S state, Move move) {
    return Optional.empty();
  }

  /** Returns whether the first click on a legal move only shows its preview. */
  default boolean needsSecondClick(S state, Move move) {
    return false;
  }

  /**
   * Returns whether, in a solo game, a drag repeats its first cell's move on each cell that it
   * passes and that is as the first one was. One undo takes all of them back.
   */
  default boolean paintsByDrag() {
    return false;
  }

  /**
   * Returns whether the player of a solo game without secrets may begin a trial: moves that are
   * {@linkplain View#isTentative tentative} until they are all kept or all dropped.
   */
  default boolean allowsTrials() {
    return false;
  }
}
