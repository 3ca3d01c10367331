package org.gridhall.samegame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Controls;
import org.gridhall.core.Direction;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.Renderer;
import org.gridhall.core.View;

/** Draws the tiles and their tally. After a move they crumble, then fall, then slide. */
final class SameGameRenderer implements Renderer<Position> {
  private static final Option<TileStyle> FACES =
      Option.choice("faces", "Show kinds as", TileStyle.COLOURS);

  private static final double MARGIN = 0.15;
  private static final int CRUMBLE_MILLIS = 130;

  /** More tiles than this just change places, since the frames could not keep up. */
  private static final int MOST_MOTIONS = 1000;

  /** With the confetti, this keeps a win within 500 motions. */
  private static final int MOST_CRUMBLING_AT_A_WIN = 250;

  /** In play, a tile and the preferences decide the look by themselves. */
  private static final Optional<Object> USUAL_LOOK = Optional.of("tile");

  /** The host gives each leg of a slide the same time, so falling and sliding take as long. */
  private static final int LEG_MILLIS = 150;

  @Override
  public Board<?> board(Position position) {
    return position.board();
  }

  @Override
  public Options preferences() {
    return Options.of(FACES, Controls.ONE_CLICK);
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain().withMargin(MARGIN);
  }

  @Override
  public double roomBelow(Position position, Choices preferences) {
    return Math.max(0, new Tally(position).roomBelow() - MARGIN);
  }

  @Override
  public double margin(Position position) {
    return new Tally(position).roomAtTheLeft();
  }

  @Override
  public void paintBelow(Pen pen, View<Position> view) {
    Board<?> board = view.board();
    pen.roundRect(-0.1, -0.1, board.width() + 0.2, board.height() + 0.2, 0.26).fill(Colour.CELL);
    if (view.state().isCleared()) {
      new Celebration(view.state()).paintMedal(pen);
    }
  }

  @Override
  public void paintTile(Pen pen, View<Position> view, Cell cell) {
    if (view.state().isCleared()) {
      new Celebration(view.state()).confettiAt(cell).ifPresent(confetti -> confetti.paint(pen));
    } else {
      view.get(FACES).paint(pen, view.state().board().at(cell));
    }
  }

  @Override
  public Optional<Object> tileLook(View<Position> view, Cell cell) {
    return view.state().isCleared()
        ? Optional.of(new Celebration(view.state()).confettiAt(cell))
        : USUAL_LOOK;
  }

  @Override
  public void paintAbove(Pen pen, View<Position> view) {
    new Tally(view.state()).paint(pen, view.get(FACES));
  }

  @Override
  public List<Motion> motions(Position before, Move move, Position after) {
    List<Cell> group = before.groupAt(move.cell());
    List<Motion> motions = new ArrayList<>();
    if (group.size() <= (after.isCleared() ? MOST_CRUMBLING_AT_A_WIN : MOST_MOTIONS)) {
      group.forEach(cell -> motions.add(Motion.vanish(cell).lasting(CRUMBLE_MILLIS)));
    }
    motions.addAll(
        after.isCleared()
            ? new Celebration(after).burst(CRUMBLE_MILLIS)
            : slides(before, move, group));
    return motions;
  }

  private static List<Motion> slides(Position before, Move move, List<Cell> group) {
    List<Collapse.Shift> shifts = new Collapse(before.board(), group).shifts();
    if (shifts.size() + group.size() > MOST_MOTIONS) {
      return List.of();
    }
    boolean anyFall =
        group.stream()
            .map(cell -> cell.step(Direction.UP))
            .filter(before.board()::contains)
            .map(before.board()::at)
            .anyMatch(above -> above.isTile() && above != before.board().at(move.cell()));
    int slideStart = CRUMBLE_MILLIS + (anyFall ? LEG_MILLIS : 0);
    return shifts.stream().map(shift -> travel(shift.from(), shift.to(), slideStart)).toList();
  }

  private static Motion travel(Cell from, Cell to, int slideStart) {
    Cell landing = new Cell(from.column(), to.row());
    List<Cell> path =
        landing.equals(from) || landing.equals(to) ? List.of(from, to) : List.of(from, landing, to);
    return Motion.slide(path)
        .after(landing.equals(from) ? slideStart : CRUMBLE_MILLIS)
        .lasting(LEG_MILLIS * (path.size() - 1));
  }
}
