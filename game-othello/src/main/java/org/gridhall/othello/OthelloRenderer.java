package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.View;

/** Draws green baize in a wooden frame, and flips discs in a wave from the new one. */
final class OthelloRenderer implements Renderer<Position> {
  private static final Colour WOOD = Colour.of(0x6B4226, 0x4A2F1C);
  private static final Colour WOOD_EDGE = Colour.of(0x8F6239, 0x68452A);
  private static final Colour LINE = Colour.of(0x14532F, 0x0C3A21);
  private static final Colour BAIZE = Colour.of(0x2B935B, 0x227A4B);
  private static final Colour DARKER_BAIZE = Colour.of(0x278B55, 0x1F7346);
  private static final double FRAME = 0.17;

  /** The dots of a tournament board stand two squares in from each corner. */
  private static final int DOT_INSET = 2;

  private static final int SMALLEST_DOTTED_SIDE = 8;

  private static final int PLACE_MILLIS = 110;
  private static final int FLIP_MILLIS = 220;
  private static final int STEP_MILLIS = 60;
  private static final int LONGEST_WAVE_MILLIS = 230;

  @Override
  public Board<?> board(Position position) {
    return position.board();
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain()
        .withCoordinates()
        .withMargin(FRAME + 0.48, FRAME + 0.15)
        .withLegalMoves()
        .withSeatTiles(Disc.BLACK, Disc.WHITE);
  }

  @Override
  public void paintBelow(Pen pen, View<Position> view) {
    int width = view.board().width();
    int height = view.board().height();
    pen.roundRect(-FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME, FRAME)
        .fill(WOOD)
        .stroke(WOOD_EDGE, 0.03);
    pen.roundRect(-0.03, -0.03, width + 0.06, height + 0.06, 0.04).fill(LINE);
    for (Cell cell : view.cells()) {
      boolean even = (cell.column() + cell.row()) % 2 == 0;
      pen.at(cell).rect(0.016, 0.016, 0.968, 0.968).fill(even ? BAIZE : DARKER_BAIZE);
    }
    if (Math.min(width, height) >= SMALLEST_DOTTED_SIDE) {
      for (int x : List.of(DOT_INSET, width - DOT_INSET)) {
        pen.circle(x, DOT_INSET, 0.07).fill(LINE);
        pen.circle(x, height - DOT_INSET, 0.07).fill(LINE);
      }
    }
  }

  @Override
  public List<Motion> motions(Position before, Move move, Position after) {
    if (move.equals(Move.PASS)) {
      return List.of();
    }
    Cell placed = move.cell();
    List<Cell> flips = before.flips(placed);
    int reach = flips.stream().mapToInt(cell -> distance(placed, cell)).max().orElseThrow();
    int wave = Math.min(reach * STEP_MILLIS, LONGEST_WAVE_MILLIS);
    List<Motion> motions = new ArrayList<>();
    motions.add(Motion.appear(placed).lasting(PLACE_MILLIS));
    for (Cell cell : flips) {
      motions.add(
          Motion.flip(cell).after(wave * distance(placed, cell) / reach).lasting(FLIP_MILLIS));
    }
    return motions;
  }

  private static int distance(Cell from, Cell to) {
    return Math.max(Math.abs(to.column() - from.column()), Math.abs(to.row() - from.row()));
  }
}
