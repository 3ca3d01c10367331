package org.gridhall.noahsark;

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
import org.gridhall.core.Tile;
import org.gridhall.core.View;
import org.gridhall.noahsark.animals.Animal;
import org.gridhall.noahsark.pairing.PathRule;
import org.gridhall.noahsark.scene.Shore;
import org.gridhall.noahsark.scene.Voyage;

/**
 * The animals paint themselves. A pair waits a moment on its path, and then goes to a window of the
 * ark below the board. At a win the empty cells fall away, and show the ark at sea.
 */
final class NoahsArkRenderer implements Renderer<Ark> {
  /** Wide enough for a path through the middle of the ring. A style cannot depend on the rule. */
  private static final double MARGIN = 0.62;

  private static final int PAUSE_MILLIS = 140;
  private static final int WALK_MILLIS = 560;
  private static final int SECOND_ANIMAL_MILLIS = 70;
  private static final int REVEAL_MILLIS = 800;
  private static final int MOST_CELLS_TO_REVEAL = 490;

  /** A cell of a cleared board, which hides nothing of the picture behind it. */
  private enum Cleared implements Tile {
    EMPTY;

    @Override
    public char symbol() {
      return Animal.EMPTY.symbol();
    }
  }

  @Override
  public Board<?> board(Ark ark) {
    Board<Animal> board = ark.board();
    return ark.hasSailed() ? Board.filled(board.width(), board.height(), Cleared.EMPTY) : board;
  }

  @Override
  public BoardStyle style(Choices preferences) {
    // Hints and reviews name cells, so there are coordinates.
    return BoardStyle.plain().withMargin(MARGIN).withCoordinates().withoutTargets();
  }

  @Override
  public double roomBelow(Ark ark) {
    return Math.max(0, shore(ark).bottom() + 0.15 - ark.board().height() - MARGIN);
  }

  @Override
  public void paintBelow(Pen pen, View<Ark> view) {
    Ark ark = view.state();
    if (ark.hasSailed()) {
      voyage(ark).paint(pen, ark.kinds());
      return;
    }
    if (hasRing(ark)) {
      pen.roundRect(-0.5, -0.5, ark.board().width() + 1, ark.board().height() + 1, 0.3)
          .stroke(Colour.GRID.faded(0.7), 0.04);
    }
    Shore shore = shore(ark);
    shore.paintLand(pen, Passengers.atWindows(ark, shore.windows()));
  }

  /** The water has this layer to itself, so that the clock changes nothing else. */
  @Override
  public void paintAbove(Pen pen, View<Ark> view) {
    if (!view.state().hasSailed()) {
      shore(view.state()).paintWater(pen, view.timeUsed());
    }
  }

  @Override
  public List<Motion> motions(Ark before, Move move, Ark after) {
    Shore shore = shore(after);
    Cell goal =
        after.hasSailed()
            ? voyage(after).cellOfArk()
            : shore.cellOf(
                Passengers.latestWindow(after, shore.windows(), before.board().at(move.cell())));
    List<Motion> motions = new ArrayList<>(List.of(Motion.trace(before.waiting().route(move))));
    int delay = PAUSE_MILLIS;
    for (Cell cell : move.cells()) {
      motions.add(Motion.exit(List.of(cell, goal)).after(delay).lasting(WALK_MILLIS));
      delay += SECOND_ANIMAL_MILLIS;
    }
    if (after.hasSailed()) {
      motions.addAll(reveal(before.board(), goal));
    }
    return motions;
  }

  /** Takes the empty cells away in a wave that spreads from the ark. */
  private static List<Motion> reveal(Board<Animal> board, Cell ark) {
    if (board.width() * board.height() > MOST_CELLS_TO_REVEAL) {
      return List.of();
    }
    double farthest = distance(new Cell(0, 0), ark) + 1;
    return board.cells(Animal.EMPTY::equals).stream()
        .map(
            cell ->
                Motion.vanish(cell)
                    .after((int) (REVEAL_MILLIS * distance(cell, ark) / farthest))
                    .lasting(WALK_MILLIS))
        .toList();
  }

  private static double distance(Cell one, Cell other) {
    return Math.hypot(one.column() - other.column(), one.row() - other.row());
  }

  private static boolean hasRing(Ark ark) {
    return ark.waiting().rule() == PathRule.TWO_BENDS;
  }

  private static Shore shore(Ark ark) {
    Board<Animal> board = ark.board();
    double top = board.height() + (hasRing(ark) ? 0.74 : 0.12);
    return new Shore(
        board.width(), board.height(), top, ark.kinds().stream().mapToInt(ark::pairsDealt).sum());
  }

  private static Voyage voyage(Ark ark) {
    return new Voyage(ark.board().width(), shore(ark).bottom());
  }
}
