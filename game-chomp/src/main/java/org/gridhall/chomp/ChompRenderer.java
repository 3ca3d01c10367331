package org.gridhall.chomp;

import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.Shape;
import org.gridhall.core.View;

/** Draws the bar on its opened foil, where each bite leaves the marks of teeth and a few crumbs. */
final class ChompRenderer implements Renderer<Bar> {
  private static final Colour WRAPPER = Colour.of(0xB32435, 0x8A1F2D);
  private static final Colour FOIL = Colour.of(0xF5E5BE, 0xA8966C);
  private static final Colour CREASE = Colour.of(0xE6D09B, 0x97855D);
  private static final Colour CRUMB = Colour.of(0x6B3A1C, 0x4F2A16);
  private static final double BORDER = 0.2;
  private static final double FOIL_BORDER = 0.11;
  private static final int CRUMBS_A_CELL = 4;
  private static final String TEETH_AT_RIGHT = "M1.01 .01" + "q-.18 .163 0 .3267".repeat(3) + "Z";
  private static final String TEETH_BELOW = "M.01 1.01" + "q.163-.18 .3267 0".repeat(3) + "Z";

  private static final int CRUMBLE_MILLIS = 200;
  private static final int STEP_MILLIS = 40;
  private static final int LONGEST_WAVE_MILLIS = 220;

  @Override
  public Board<?> board(Bar bar) {
    return bar.board();
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain().withCoordinates().withMargin(BORDER + 0.48, BORDER + 0.15);
  }

  @Override
  public void paintBelow(Pen pen, View<Bar> view) {
    Bar bar = view.state();
    around(pen, bar.board(), BORDER).fill(WRAPPER);
    around(pen, bar.board(), FOIL_BORDER).fill(FOIL);
    for (Cell cell : view.cells()) {
      if (!bar.has(cell)) {
        pen.at(cell).roundRect(0.1, 0.1, 0.8, 0.8, 0.06).stroke(CREASE, 0.025);
        if (bar.has(cell.step(Direction.LEFT)) || bar.has(cell.step(Direction.UP))) {
          paintCrumbs(pen.at(cell), Dice.seeded(cell.hashCode()));
        }
      }
    }
  }

  private static Shape around(Pen pen, Board<?> board, double border) {
    return pen.roundRect(
        -border, -border, board.width() + 2 * border, board.height() + 2 * border, border);
  }

  private static void paintCrumbs(Pen pen, Dice scatter) {
    for (int crumb = 0; crumb < CRUMBS_A_CELL; crumb++) {
      pen.moved(0.12 + 0.6 * scatter.nextDouble(), 0.12 + 0.6 * scatter.nextDouble())
          .scaled(0.02 + 0.035 * scatter.nextDouble())
          .path(crumb % 2 == 0 ? "M-1-.5L.4-1L1 .3L-.3 1Z" : "M-1 .6L-.2-1L1-.2L.6 .8Z")
          .fill(CRUMB);
    }
  }

  /** The marks of teeth are no part of the tiles, which stay upright when the board is flipped. */
  @Override
  public void paintAbove(Pen pen, View<Bar> view) {
    Bar bar = view.state();
    for (Cell cell : view.cells()) {
      if (bar.has(cell) && bar.board().holds(cell.step(Direction.RIGHT), Piece.EATEN)) {
        pen.at(cell).path(TEETH_AT_RIGHT).fill(FOIL);
      }
      if (bar.has(cell) && bar.board().holds(cell.step(Direction.DOWN), Piece.EATEN)) {
        pen.at(cell).path(TEETH_BELOW).fill(FOIL);
      }
    }
  }

  @Override
  public List<Motion> motions(Bar before, Move move, Bar after) {
    Cell from = move.cell();
    List<Cell> bite = before.bite(from);
    int reach = bite.stream().mapToInt(cell -> steps(from, cell)).reduce(1, Math::max);
    int wave = Math.min(reach * STEP_MILLIS, LONGEST_WAVE_MILLIS);
    return bite.stream()
        .map(
            cell ->
                Motion.vanish(cell).after(wave * steps(from, cell) / reach).lasting(CRUMBLE_MILLIS))
        .toList();
  }

  private static int steps(Cell from, Cell to) {
    return to.column() - from.column() + to.row() - from.row();
  }
}
