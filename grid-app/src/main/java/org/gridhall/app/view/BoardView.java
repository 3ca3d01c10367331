package org.gridhall.app.view;

import java.util.List;
import java.util.Map;
import org.gridhall.core.Cell;
import org.gridhall.engine.paint.BoardDrawing;
import org.gridhall.engine.paint.Mark;
import org.gridhall.engine.paint.TileMotion;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The board, with what the host draws on it. Cells are those of the upright board. A screen adds
 * the keyboard's cursor.
 *
 * @param drawing the same object for as long as nothing in it changes
 * @param path the cells of a partial move, whose first tile is carried to the last
 * @param keys those that act on a cell: lower-case letters, digits and {@code delete}
 * @param draggable where a drag may begin; these cells are pressed as the button goes down, all
 *     others as it comes up
 * @param paints whether every cell is pressed as the button goes down, and each that a drag then
 *     passes is sent as {@link Command.Paint}
 * @param secondary whether a secondary press does something, so that a touch screen needs a way to
 *     make one
 * @param pointed the pointed cell and its tile, to be spoken
 * @param lastMove null unless a move led from the last view's position to this one
 */
public record BoardView(
    BoardDrawing drawing,
    boolean turned,
    Map<Mark, List<Cell>> marks,
    Map<Cell, Double> chances,
    boolean mayMove,
    List<Cell> path,
    @Nullable Palette palette,
    List<String> keys,
    List<Cell> draggable,
    boolean paints,
    boolean secondary,
    Text pointed,
    @Nullable LastMove lastMove) {

  /** The verbs to choose from, after a press on a cell that has several. */
  public record Palette(Cell cell, List<Choice> verbs) {}

  /**
   * A move to announce once, when its number is new. Its motions start from the last view's
   * drawing.
   *
   * @param own whether it was made at this screen; any other is scrolled into sight
   */
  public record LastMove(
      int number, boolean own, List<Cell> cells, Text spoken, List<TileMotion> motions) {}

  /** Returns a board that takes no move. */
  public static BoardView toLookAt(
      BoardDrawing drawing,
      boolean turned,
      Map<Mark, List<Cell>> marks,
      Text pointed,
      @Nullable LastMove lastMove) {
    return new BoardView(
        drawing, turned, marks, Map.of(), false, List.of(), null, List.of(), List.of(), false,
        false, pointed, lastMove);
  }

  public BoardView with(BoardDrawing other, Map<Mark, List<Cell>> otherMarks) {
    return new BoardView(
        other,
        turned,
        otherMarks,
        chances,
        mayMove,
        path,
        palette,
        keys,
        draggable,
        paints,
        secondary,
        pointed,
        lastMove);
  }

  public BoardView withoutMotions() {
    LastMove still =
        lastMove == null
            ? null
            : new LastMove(
                lastMove.number, lastMove.own, lastMove.cells, lastMove.spoken, List.of());
    return new BoardView(
        drawing, turned, marks, chances, mayMove, path, palette, keys, draggable, paints, secondary,
        pointed, still);
  }
}
