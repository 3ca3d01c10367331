package org.gridhall.core;

import java.util.List;
import java.util.Optional;

/**
 * How a game looks, in the window and in SVG alike. The host paints the ground, then each tile,
 * then what lies above, and last its own marks: the cursor, hints, mistakes and previews. States
 * here are {@linkplain Rules#visibleTo visible} ones. Only {@link #board} is required.
 *
 * @param <S> the game's state
 */
public interface Renderer<S> {
  /** Returns the board that shows a state. Its size never changes during a game. */
  Board<?> board(S state);

  /** Returns what a player may change about the look, to be read with {@link View#get}. */
  default Options preferences() {
    return Options.of();
  }

  /** Returns the preferences that suit black ink on paper, such as {@code "letters=on"}. */
  default String preferencesOnPaper() {
    return "";
  }

  /** Returns the margin, and which of the host's aids suit the game. */
  default BoardStyle style(Choices preferences) {
    return BoardStyle.plain();
  }

  /**
   * Returns the room above and left of the board that this deal needs, as for clues, if that is
   * more than the style leaves. It never changes during a game.
   */
  default double margin(S state) {
    return 0;
  }

  /**
   * Returns the room below the board and its margin, in cells, for {@link #paintBelow} and {@link
   * #paintAbove}. No move changes it.
   */
  default double roomBelow(S state, Choices preferences) {
    return 0;
  }

  /** Paints what stays still under the tiles, in board coordinates; by default, plain cells. */
  default void paintBelow(Pen pen, View<S> view) {
    for (Cell cell : view.cells()) {
      if (!view.board().at(cell).isHole()) {
        pen.cell(cell).fill(Colour.CELL);
      }
    }
  }

  /**
   * Paints one cell's tile in the square from (0, 0) to (1, 1). Override it where the look depends
   * on preferences or on other cells.
   */
  default void paintTile(Pen pen, View<S> view, Cell cell) {
    view.board().at(cell).paint(pen);
  }

  /**
   * Returns a value that decides, with the cell's tile and the preferences, what an overridden
   * {@link #paintTile} paints. The host then paints each look once, which keeps large boards quick.
   */
  default Optional<Object> tileLook(View<S> view, Cell cell) {
    return Optional.empty();
  }

  /** Paints over the tiles and in the margin, in board coordinates. */
  default void paintAbove(Pen pen, View<S> view) {}

  /** Returns how the tiles get from one state to the next. Those not named just change. */
  default List<Motion> motions(S before, Move move, S after) {
    return List.of();
  }
}
