package org.gridhall.engine.paint;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Choices;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.View;

/**
 * A board as its renderer drew it, upright. It is plain data, so a screen that shows it runs none
 * of a game's code and needs no copy of the plugin.
 *
 * @param roomBelow more room under the lower margin
 * @param cellSize in pixels; 0 if the board is fitted into the window
 * @param coordinates whether the host writes the columns' letters and the rows' numbers
 * @param routes whether the cells of a marked move are joined by a line
 * @param tiles for each cell in reading order, the index of its sprite
 */
public record BoardDrawing(
    int width,
    int height,
    CellShape shape,
    double marginBefore,
    double marginAfter,
    double roomBelow,
    int cellSize,
    boolean coordinates,
    boolean routes,
    List<DrawOp> below,
    List<Sprite> sprites,
    List<Integer> tiles,
    List<DrawOp> above) {

  /** Returns a picture for the host's painters, upside down if it is turned. */
  public Picture<BoardDrawing> picture(boolean turned) {
    BoardStyle style =
        shape
            .applyTo(BoardStyle.plain())
            .withMargin(marginBefore, marginAfter)
            .withCellSize(cellSize);
    style = coordinates ? style.withCoordinates() : style;
    style = routes ? style : style.withoutTargets();
    return Picture.of(new Playback(style), this, Options.of().resolve(Map.of())).turned(turned);
  }

  /** Returns this with more drawn on top. */
  public BoardDrawing with(List<DrawOp> more) {
    return more.isEmpty()
        ? this
        : copy(coordinates, Stream.concat(above.stream(), more.stream()).toList());
  }

  /** Hides the coordinates. The margins stay, so the board does not move when they come back. */
  public BoardDrawing withoutCoordinates() {
    return coordinates ? copy(false, above) : this;
  }

  private BoardDrawing copy(boolean withCoordinates, List<DrawOp> onTop) {
    return new BoardDrawing(
        width,
        height,
        shape,
        marginBefore,
        marginAfter,
        roomBelow,
        cellSize,
        withCoordinates,
        routes,
        below,
        sprites,
        tiles,
        onTop);
  }

  private record Playback(BoardStyle look) implements Renderer<BoardDrawing> {
    @Override
    public Board<?> board(BoardDrawing drawing) {
      return Board.of(
          drawing.width,
          drawing.height,
          cell ->
              drawing.sprites.get(drawing.tiles.get(cell.row() * drawing.width + cell.column())));
    }

    @Override
    public BoardStyle style(Choices preferences) {
      return look;
    }

    @Override
    public double roomBelow(BoardDrawing drawing, Choices preferences) {
      return drawing.roomBelow;
    }

    @Override
    public void paintBelow(Pen pen, View<BoardDrawing> view) {
      DrawOp.replay(view.state().below, pen);
    }

    @Override
    public void paintAbove(Pen pen, View<BoardDrawing> view) {
      DrawOp.replay(view.state().above, pen);
    }
  }
}
