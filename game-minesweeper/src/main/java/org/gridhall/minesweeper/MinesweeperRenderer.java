package org.gridhall.minesweeper;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.View;

/**
 * Raised covers over flat numbers. A win turns the mines green; a loss shows them and wrong flags.
 */
final class MinesweeperRenderer implements Renderer<Field> {
  /** How large the cells are. */
  enum CellSize {
    FIT(0),
    SMALL(20),
    MEDIUM(28),
    LARGE(40);

    private final int pixels;

    CellSize(int pixels) {
      this.pixels = pixels;
    }
  }

  static final Option<CellSize> CELL_SIZE = Option.choice("cells", "Cell size", CellSize.FIT);

  /** What decides a tile's look besides its square. */
  private enum Look {
    AT_REST,
    PRESSED,
    WON,
    LOST
  }

  @Override
  public Board<?> board(Field field) {
    return field.board();
  }

  @Override
  public Options preferences() {
    return Options.of(CELL_SIZE);
  }

  /** Hints name their cells, so the board has coordinates. */
  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain()
        .withCoordinates()
        .withChances("Mine chances")
        .withCellSize(preferences.get(CELL_SIZE).pixels);
  }

  /** Each tile brings its own ground. */
  @Override
  public void paintBelow(Pen pen, View<Field> view) {}

  @Override
  public void paintTile(Pen pen, View<Field> view, Cell cell) {
    Square square = view.state().board().at(cell);
    Look look = look(view, cell);
    if (square.isNumber() || square == Square.EXPLODED_MINE) {
      square.paint(pen);
    } else if (look == Look.WON) {
      SquarePainter.defused(pen);
    } else if (look == Look.LOST && square == Square.MINE) {
      SquarePainter.mine(pen);
    } else if (look == Look.LOST && square == Square.FLAG) {
      SquarePainter.wrongFlag(pen);
    } else if (square.isFlagged()) {
      SquarePainter.flag(pen);
    } else if (look == Look.PRESSED) {
      SquarePainter.pressed(pen);
    } else {
      SquarePainter.cover(pen);
    }
  }

  @Override
  public Optional<Object> tileLook(View<Field> view, Cell cell) {
    return Optional.of(look(view, cell));
  }

  @Override
  public List<Motion> motions(Field before, Move move, Field after) {
    return move.verb().equals(MinesweeperRules.FLAG)
        ? List.of()
        : Ripples.from(move.cell(), before, after);
  }

  private static Look look(View<Field> view, Cell cell) {
    Field field = view.state();
    if (field.isOver()) {
      return field.stage() == Field.Stage.WON ? Look.WON : Look.LOST;
    }
    Optional<Cell> held = view.pressed();
    return held.isPresent() && field.pressesDown(held.get(), cell) ? Look.PRESSED : Look.AT_REST;
  }
}
