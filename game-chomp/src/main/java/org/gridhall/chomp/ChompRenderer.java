package org.gridhall.chomp;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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

/**
 * Draws the bar on its opened foil, where each bite leaves the marks of teeth and a few crumbs.
 * Once the poison is eaten, stars spread over the foil from its stain.
 */
final class ChompRenderer implements Renderer<Bar> {
  private static final Colour WRAPPER = Colour.of(0xB32435, 0x8A1F2D);
  private static final Colour WRAPPER_STRIPE = Colour.of(0xF2C14E, 0xD9A93C);
  private static final Colour FOIL = Colour.of(0xF5E5BE, 0xCDB484);
  private static final Colour CREASE = Colour.of(0xE6D09B, 0xB89E6C);
  private static final Colour CRUMB = Colour.of(0x6B3A1C, 0x4F2A16);
  private static final Colour SHADOW = Colour.BLACK.faded(0.16);

  private static final double BORDER = 0.26;
  private static final double FOIL_BORDER = 0.11;
  private static final double CREASE_WIDTH = 0.025;
  private static final int CRUMBS_A_CELL = 3;
  private static final String TEETH_AT_RIGHT = "M1.01 .01" + "q-.18 .163 0 .3267".repeat(3) + "Z";
  private static final String TEETH_BELOW = "M.01 1.01" + "q.163-.18 .3267 0".repeat(3) + "Z";

  private static final int CRUMBLE_MILLIS = 200;
  private static final int STEP_MILLIS = 40;
  private static final int LONGEST_WAVE_MILLIS = 220;
  private static final int STARS_WAVE_MILLIS = 600;
  private static final int MOST_MOTIONS = 500;

  private enum Look {
    PIECE,
    STAIN,
    LARGE_STAR,
    SMALL_STAR
  }

  @Override
  public Board<?> board(Bar bar) {
    return bar.board();
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain().withCoordinates().withMargin(BORDER + 0.56, BORDER + 0.12);
  }

  @Override
  public void paintBelow(Pen pen, View<Bar> view) {
    Board<?> board = view.board();
    around(pen.moved(0, 0.05), board, BORDER + 0.015).fill(SHADOW);
    around(pen, board, BORDER).fill(WRAPPER);
    around(pen, board, (BORDER + FOIL_BORDER) / 2).stroke(WRAPPER_STRIPE, 0.018);
    around(pen, board, FOIL_BORDER).fill(FOIL);
    for (int column = 1; column < board.width(); column++) {
      pen.rect(column - CREASE_WIDTH / 2, 0, CREASE_WIDTH, board.height()).fill(CREASE);
    }
    for (int row = 1; row < board.height(); row++) {
      pen.rect(0, row - CREASE_WIDTH / 2, board.width(), CREASE_WIDTH).fill(CREASE);
    }
    int[] rows = view.state().rowLengths();
    for (int row = 0; row < rows.length; row++) {
      int beside = rows[row] == 0 ? 0 : Math.min(rows[row] + 1, board.width());
      for (int column = rows[row];
          column < Math.max(beside, row == 0 ? 0 : rows[row - 1]);
          column++) {
        paintCrumbs(pen, new Cell(column, row));
      }
    }
  }

  @Override
  public void paintTile(Pen pen, View<Bar> view, Cell cell) {
    switch (look(view.state(), cell)) {
      case PIECE -> view.board().at(cell).paint(pen);
      case STAIN -> PiecePainter.paintStain(pen);
      case LARGE_STAR -> PiecePainter.paintStar(pen, 0.3);
      case SMALL_STAR -> PiecePainter.paintStar(pen, 0.15);
    }
  }

  @Override
  public Optional<Object> tileLook(View<Bar> view, Cell cell) {
    return Optional.of(look(view.state(), cell));
  }

  /** The marks of teeth are no part of the tiles, which stay upright when the board is flipped. */
  @Override
  public void paintAbove(Pen pen, View<Bar> view) {
    int[] rows = view.state().rowLengths();
    for (int row = 0; row < rows.length && rows[row] > 0; row++) {
      if (rows[row] < view.board().width()) {
        pen.moved(rows[row] - 1, row).path(TEETH_AT_RIGHT).fill(FOIL);
      }
      for (int column = rows[Math.min(row + 1, rows.length - 1)]; column < rows[row]; column++) {
        pen.moved(column, row).path(TEETH_BELOW).fill(FOIL);
      }
    }
  }

  @Override
  public List<Motion> motions(Bar before, Move move, Bar after) {
    Cell from = move.cell();
    List<Cell> bite = nearest(from, before::has, after.isEaten() ? MOST_MOTIONS / 2 : MOST_MOTIONS);
    int reach = Math.max(1, steps(from, bite.get(bite.size() - 1)));
    int wave = Math.min(reach * STEP_MILLIS, LONGEST_WAVE_MILLIS);
    List<Motion> motions = new ArrayList<>();
    for (Cell cell : bite) {
      motions.add(
          Motion.vanish(cell).after(wave * steps(from, cell) / reach).lasting(CRUMBLE_MILLIS));
    }
    if (after.isEaten()) {
      motions.addAll(stars(after, wave + CRUMBLE_MILLIS, MOST_MOTIONS - motions.size()));
    }
    return motions;
  }

  private static List<Motion> stars(Bar end, int start, int most) {
    List<Cell> cells = nearest(Bar.CORNER, end.board()::contains, most);
    int reach = Math.max(1, steps(Bar.CORNER, cells.get(cells.size() - 1)));
    return cells.stream()
        .map(
            cell ->
                Motion.appear(cell)
                    .after(start + STARS_WAVE_MILLIS * steps(Bar.CORNER, cell) / reach)
                    .lasting(CRUMBLE_MILLIS))
        .toList();
  }

  /** Returns the first cells of a staircase that has its corner in a cell, diagonal by diagonal. */
  private static List<Cell> nearest(Cell from, Predicate<Cell> inside, int most) {
    List<Cell> cells = new ArrayList<>(List.of(from));
    for (int next = 0; next < cells.size() && cells.size() < most; next++) {
      Cell cell = cells.get(next);
      if (cell.row() == from.row() && inside.test(cell.step(Direction.RIGHT))) {
        cells.add(cell.step(Direction.RIGHT));
      }
      if (inside.test(cell.step(Direction.DOWN))) {
        cells.add(cell.step(Direction.DOWN));
      }
    }
    return cells.subList(0, Math.min(most, cells.size()));
  }

  private static int steps(Cell from, Cell to) {
    return to.column() - from.column() + to.row() - from.row();
  }

  private static Look look(Bar bar, Cell cell) {
    if (!bar.isEaten()) {
      return Look.PIECE;
    }
    int steps = steps(Bar.CORNER, cell);
    return steps == 0 ? Look.STAIN : steps % 2 == 0 ? Look.LARGE_STAR : Look.SMALL_STAR;
  }

  private static Shape around(Pen pen, Board<?> board, double border) {
    return pen.roundRect(
        -border, -border, board.width() + 2 * border, board.height() + 2 * border, 0.8 * border);
  }

  private static void paintCrumbs(Pen pen, Cell cell) {
    Dice scatter = Dice.seeded(cell.hashCode());
    for (int crumb = 0; crumb < CRUMBS_A_CELL; crumb++) {
      pen.at(cell)
          .moved(0.12 + 0.6 * scatter.nextDouble(), 0.12 + 0.6 * scatter.nextDouble())
          .scaled(0.02 + 0.035 * scatter.nextDouble())
          .path(crumb % 2 == 0 ? "M-1-.5L.4-1L1 .3L-.3 1Z" : "M-1 .6L-.2-1L1-.2L.6 .8Z")
          .fill(CRUMB);
    }
  }
}
