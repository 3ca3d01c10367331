package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.Shape;
import org.gridhall.core.View;

/** Draws a board of maple and walnut, plays jumps hop by hop, and gives the winner laurels. */
final class CheckersRenderer implements Renderer<Position> {
  private static final Option<Boolean> NUMBERS = Option.flag("numbers", "Square numbers", false);

  private static final Colour FRAME = Colour.of(0x55301B, 0x432717);
  private static final Colour FRAME_EDGE = Colour.of(0x7D4C2B, 0x6A4227);
  private static final Colour INLAY = Colour.of(0xDDB670, 0xB8935A);
  private static final Colour MAPLE = Colour.of(0xF2DDB3, 0xD3B98C);
  private static final Colour WALNUT = Colour.of(0x96603A, 0x835333);
  private static final Colour GRAIN = Colour.of(0x4A2410).faded(0.075);
  private static final Colour SHADOW = Colour.BLACK.faded(0.16);
  private static final Colour NUMBER = Colour.of(0xFFF4DC);
  private static final double FRAME_WIDTH = 0.26;
  private static final double INLAY_GAP = 0.09;

  /** As on an inlaid board, the two woods' grains cross. Neighbours differ in figure. */
  private static final List<String> MAPLE_GRAINS =
      List.of(
          "M.02 .16Q.5 .1 .98 .18M.02 .43Q.4 .5 .98 .41M.02 .58Q.5 .63 .98 .57M.02 .85Q.6 .79 .98 .86",
          "M.02 .12Q.4 .18 .98 .11M.02 .3Q.6 .36 .98 .27M.02 .64Q.5 .55 .98 .66M.02 .8Q.5 .76 .98 .83",
          "M.02 .22Q.6 .15 .98 .2M.02 .37Q.5 .31 .98 .4M.02 .7Q.3 .76 .98 .68M.02 .9Q.5 .93 .98 .88");

  private static final List<String> WALNUT_GRAINS =
      List.of(
          "M.14 .02Q.2 .5 .12 .98M.33 .02Q.41 .4 .31 .98M.62 .02Q.55 .6 .65 .98M.84 .02Q.8 .5 .87 .98",
          "M.2 .02Q.13 .4 .19 .98M.45 .02Q.37 .5 .47 .98M.6 .02Q.56 .5 .63 .98M.88 .02Q.93 .6 .85 .98",
          "M.1 .02Q.14 .6 .09 .98M.36 .02Q.3 .5 .38 .98M.68 .02Q.77 .4 .66 .98M.82 .02Q.88 .5 .81 .98");

  private static final int STEP_MILLIS = 180;
  private static final int HOP_MILLIS = 220;
  private static final int CHEER_MILLIS = 320;
  private static final int CHEER_ROW_MILLIS = 45;

  @Override
  public Board<?> board(Position position) {
    return position.board();
  }

  @Override
  public Options preferences() {
    return Options.of(NUMBERS);
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain()
        .withMargin(FRAME_WIDTH + 0.1)
        .withLegalMoves()
        .turnedFor(Side.BLACK.seat())
        .withSeatTiles(Piece.BLACK_MAN, Piece.WHITE_MAN);
  }

  @Override
  public void paintBelow(Pen pen, View<Position> view) {
    around(pen.moved(0, 0.05), FRAME_WIDTH + 0.015, 0.17).fill(SHADOW);
    around(pen, FRAME_WIDTH, 0.16).fill(FRAME).stroke(FRAME_EDGE, 0.03);
    around(pen, INLAY_GAP, 0.02).stroke(INLAY, 0.025);
    around(pen, 0, 0).fill(MAPLE);
    for (Cell cell : view.cells()) {
      Pen square = pen.at(cell);
      boolean dark = Squares.isDark(cell);
      if (dark) {
        square.rect(0, 0, 1, 1).fill(WALNUT);
      }
      List<String> grains = dark ? WALNUT_GRAINS : MAPLE_GRAINS;
      square.path(grains.get(Squares.number(cell) % grains.size())).stroke(GRAIN, 0.025);
    }
  }

  @Override
  public void paintTile(Pen pen, View<Position> view, Cell cell) {
    Piece piece = view.state().board().at(cell);
    if (hasWon(view.state(), piece)) {
      PiecePainter.paintInLaurels(pen, piece);
    } else {
      piece.paint(pen);
    }
    // The host's marks run along a square's rim and round its piece, so a corner would be covered.
    if (showsNumber(view, cell)) {
      pen.roundRect(0.35, 0.665, 0.3, 0.2, 0.07).fill(WALNUT);
      pen.text(String.valueOf(Squares.number(cell)), 0.5, 0.765, 0.17, NUMBER);
    }
  }

  @Override
  public Optional<Object> tileLook(View<Position> view, Cell cell) {
    boolean laurels = hasWon(view.state(), view.state().board().at(cell));
    return Optional.of(List.of(laurels, showsNumber(view, cell) ? Squares.number(cell) : 0));
  }

  @Override
  public List<Motion> motions(Position before, Move move, Position after) {
    List<Cell> captured = Routes.captured(move);
    List<Motion> motions = new ArrayList<>();
    int millis = captured.isEmpty() ? STEP_MILLIS : captured.size() * HOP_MILLIS;
    motions.add(Motion.slide(move.cells()).lasting(millis));
    for (int hop = 0; hop < captured.size(); hop++) {
      int passed = hop * HOP_MILLIS + HOP_MILLIS / 2;
      motions.add(Motion.vanish(captured.get(hop)).after(passed).lasting(HOP_MILLIS));
    }
    // The winner's pieces cheer twice, row by row from the last move.
    for (Cell cell : after.board().cells(piece -> hasWon(after, piece))) {
      int start = millis + CHEER_ROW_MILLIS * Math.abs(cell.row() - move.lastCell().row());
      motions.add(Motion.pulse(cell).after(start).lasting(CHEER_MILLIS));
      motions.add(Motion.pulse(cell).after(start + CHEER_MILLIS).lasting(CHEER_MILLIS));
    }
    return motions;
  }

  private static boolean showsNumber(View<Position> view, Cell cell) {
    return view.get(NUMBERS) && Squares.isDark(cell);
  }

  private static boolean hasWon(Position position, Piece piece) {
    return position.moves().isEmpty() && position.mover().other().owns(piece);
  }

  private static Shape around(Pen pen, double gap, double radius) {
    double side = Squares.PER_SIDE + 2 * gap;
    return pen.roundRect(-gap, -gap, side, side, radius);
  }
}
