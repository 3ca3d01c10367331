package org.gridhall.othello;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.Shape;
import org.gridhall.core.View;

/** Draws green baize in a wooden frame. Discs flip in a wave, and the winner's are gilded. */
final class OthelloRenderer implements Renderer<Position> {
  private static final Colour WOOD = Colour.of(0x5B3A24, 0x43291A);
  private static final Colour WOOD_EDGE = Colour.of(0x7E5535, 0x68452A);
  private static final Colour INLAY = Colour.of(0xDDB670, 0xB8935A);
  private static final Colour SHADOW = Colour.BLACK.faded(0.16);
  private static final Colour LINE = Colour.of(0x17603A, 0x114A2C);
  private static final Colour BAIZE = Colour.of(0x2A8F5A, 0x227A4B);
  private static final double FRAME = 0.2;
  private static final double LINE_WIDTH = 0.026;

  /** The dots of a tournament board stand two squares in from each corner. */
  private static final int DOT_INSET = 2;

  private static final int SMALLEST_DOTTED_SIDE = 8;

  private static final int PLACE_MILLIS = 110;
  private static final int FLIP_MILLIS = 220;
  private static final int STEP_MILLIS = 60;
  private static final int LONGEST_WAVE_MILLIS = 230;
  private static final int WIN_WAVE_MILLIS = 600;
  private static final int MOST_MOTIONS = 500;

  private static final Optional<Object> PLAIN = Optional.of(false);
  private static final Optional<Object> GILDED = Optional.of(true);

  @Override
  public Board<?> board(Position position) {
    return position.board();
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain()
        .withCoordinates()
        .withMargin(FRAME + 0.56, FRAME + 0.12)
        .withLegalMoves()
        .withSeatTiles(Disc.BLACK, Disc.WHITE);
  }

  @Override
  public void paintBelow(Pen pen, View<Position> view) {
    int width = view.board().width();
    int height = view.board().height();
    around(pen.moved(0, 0.05), view.board(), FRAME + 0.015).fill(SHADOW);
    around(pen, view.board(), FRAME).fill(WOOD).stroke(WOOD_EDGE, 0.025);
    around(pen, view.board(), 0.05).stroke(INLAY, 0.018);
    pen.rect(0, 0, width, height).fill(BAIZE).stroke(LINE, LINE_WIDTH);
    for (int column = 1; column < width; column++) {
      pen.rect(column - LINE_WIDTH / 2, 0, LINE_WIDTH, height).fill(LINE);
    }
    for (int row = 1; row < height; row++) {
      pen.rect(0, row - LINE_WIDTH / 2, width, LINE_WIDTH).fill(LINE);
    }
    if (Math.min(width, height) >= SMALLEST_DOTTED_SIDE) {
      for (int x : List.of(DOT_INSET, width - DOT_INSET)) {
        pen.circle(x, DOT_INSET, 0.06).fill(LINE);
        pen.circle(x, height - DOT_INSET, 0.06).fill(LINE);
      }
    }
  }

  @Override
  public void paintTile(Pen pen, View<Position> view, Cell cell) {
    Disc disc = view.state().board().at(cell);
    disc.paint(pen);
    if (view.state().isWonBy(disc)) {
      DiscPainter.gild(pen, disc);
    }
  }

  @Override
  public Optional<Object> tileLook(View<Position> view, Cell cell) {
    return view.state().isWonBy(view.state().board().at(cell)) ? GILDED : PLAIN;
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
    if (after.isOver()) {
      motions.addAll(winnersWave(after, placed, wave + FLIP_MILLIS, MOST_MOTIONS - motions.size()));
    }
    return motions;
  }

  /** The winner's discs swell in rings that spread from the last move. */
  private static List<Motion> winnersWave(Position end, Cell from, int start, int most) {
    List<Cell> discs =
        end.board().cells(end::isWonBy).stream()
            .sorted(Comparator.comparingInt(cell -> distance(from, cell)))
            .limit(most)
            .toList();
    int reach = discs.stream().mapToInt(cell -> distance(from, cell)).reduce(1, Math::max);
    return discs.stream()
        .map(
            cell ->
                Motion.pulse(cell).after(start + WIN_WAVE_MILLIS * distance(from, cell) / reach))
        .toList();
  }

  private static Shape around(Pen pen, Board<?> board, double gap) {
    return pen.roundRect(-gap, -gap, board.width() + 2 * gap, board.height() + 2 * gap, 0.8 * gap);
  }

  private static int distance(Cell from, Cell to) {
    return Math.max(Math.abs(to.column() - from.column()), Math.abs(to.row() - from.row()));
  }
}
