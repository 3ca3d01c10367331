package org.gridhall.noahsark;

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
final class NoahsArkRenderer implements Renderer<Position> {
  private static final Option<Boolean> ARK = Option.flag("ark", "Show the ark", true);

  /** Wide enough for a path through the middle of the ring. A style cannot depend on the rule. */
  private static final double MARGIN = 0.62;

  /** Under fewer pairs, as in the rules page's diagrams, the ark would outweigh the board. */
  private static final int FEWEST_PAIRS_FOR_THE_ARK = 7;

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
  public Board<?> board(Position position) {
    Board<Animal> board = position.board();
    return position.isCleared()
        ? Board.filled(board.width(), board.height(), Cleared.EMPTY)
        : board;
  }

  @Override
  public Options preferences() {
    return Options.of(ARK);
  }

  @Override
  public String preferencesOnPaper() {
    return "ark=off";
  }

  @Override
  public BoardStyle style(Choices preferences) {
    // Hints and reviews name cells, so there are coordinates.
    return BoardStyle.plain().withMargin(MARGIN).withCoordinates().withoutTargets();
  }

  @Override
  public double roomBelow(Position position, Choices preferences) {
    double needed = bottom(position) + 0.15 - position.board().height() - MARGIN;
    return preferences.get(ARK) ? Math.max(0, needed) : 0;
  }

  @Override
  public void paintBelow(Pen pen, View<Position> view) {
    Position position = view.state();
    if (position.isCleared()) {
      double height = view.get(ARK) ? bottom(position) : position.board().height();
      new Voyage(position.board().width(), height).paint(pen, position.kinds());
      return;
    }
    if (hasRing(position)) {
      pen.roundRect(-0.5, -0.5, position.board().width() + 1, position.board().height() + 1, 0.3)
          .stroke(Colour.GRID.faded(0.7), 0.04);
    }
    shore(position)
        .filter(any -> view.get(ARK))
        .ifPresent(shore -> shore.paintLand(pen, Passengers.atWindows(position, shore.windows())));
  }

  /** The water has this layer to itself, so that the clock changes nothing else. */
  @Override
  public void paintAbove(Pen pen, View<Position> view) {
    if (view.get(ARK) && !view.state().isCleared()) {
      shore(view.state()).ifPresent(shore -> shore.paintWater(pen, view.timeUsed()));
    }
  }

  @Override
  public List<Motion> motions(Position before, Move move, Position after) {
    Optional<Cell> goal = goal(after, before.board().at(move.cell()));
    List<Motion> motions = new ArrayList<>(List.of(Motion.trace(before.waiting().route(move))));
    int delay = PAUSE_MILLIS;
    for (Cell cell : move.cells()) {
      Motion leaving = goal.map(end -> Motion.exit(List.of(cell, end))).orElse(Motion.vanish(cell));
      motions.add(leaving.after(delay).lasting(WALK_MILLIS));
      delay += SECOND_ANIMAL_MILLIS;
    }
    if (after.isCleared()) {
      motions.addAll(reveal(before.board(), voyage(after).cellOfArk()));
    }
    return motions;
  }

  /** Returns where a pair of a kind goes, if there is an ark to go to. */
  private static Optional<Cell> goal(Position after, Animal kind) {
    return after.isCleared()
        ? Optional.of(voyage(after).cellOfArk())
        : shore(after)
            .map(shore -> shore.cellOf(Passengers.latestWindow(after, shore.windows(), kind)));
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

  private static boolean hasRing(Position position) {
    return position.waiting().rule() == PathRule.TWO_BENDS;
  }

  private static Optional<Shore> shore(Position position) {
    Board<Animal> board = position.board();
    int pairs = position.kinds().stream().mapToInt(position::pairsDealt).sum();
    double top = board.height() + (hasRing(position) ? 0.74 : 0.12);
    return pairs < FEWEST_PAIRS_FOR_THE_ARK
        ? Optional.empty()
        : Optional.of(new Shore(board.width(), board.height(), top, pairs));
  }

  /** Returns where the picture ends, in cells from the top of the board. */
  private static double bottom(Position position) {
    return shore(position).map(Shore::bottom).orElse((double) position.board().height());
  }

  private static Voyage voyage(Position position) {
    return new Voyage(position.board().width(), bottom(position));
  }
}
