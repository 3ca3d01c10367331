package org.gridhall.takuzu;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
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
import org.gridhall.core.View;
import org.gridhall.takuzu.solver.CellColour;
import org.gridhall.takuzu.solver.Line;

/** Draws the grid, with each row's counts to its right and each column's below it. */
final class TakuzuRenderer implements Renderer<Puzzle> {
  static final Option<Boolean> DIGITS = Option.flag("digits", "Show digits on the colours", false);
  static final Option<Boolean> COUNTS = Option.flag("counts", "Show each line's counts", true);
  static final Option<Boolean> PAPER = Option.flag("paper", "Plain digits, as on paper", false);

  private static final int CHANGE_MILLIS = 120;
  private static final int WAVE_MILLIS = 900;
  private static final int PULSE_MILLIS = 420;
  private static final int MOST_MOTIONS = 500;

  @Override
  public Board<?> board(Puzzle puzzle) {
    return puzzle.board();
  }

  @Override
  public Options preferences() {
    return Options.of(DIGITS, PAPER, COUNTS, View.SHOW_MISTAKES);
  }

  @Override
  public String preferencesOnPaper() {
    return "paper=on counts=off";
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain().withCoordinates().withMargin(0.5);
  }

  @Override
  public void paintBelow(Pen pen, View<Puzzle> view) {
    if (!view.get(PAPER)) {
      Renderer.super.paintBelow(pen, view);
      return;
    }
    int size = view.state().width();
    for (int i = 1; i < size; i++) {
      pen.line(i, 0, i, size).stroke(Colour.MUTED, 0.02);
      pen.line(0, i, size, i).stroke(Colour.MUTED, 0.02);
    }
    pen.roundRect(0, 0, size, size, 0).stroke(Colour.TEXT, 0.05);
  }

  @Override
  public void paintTile(Pen pen, View<Puzzle> view, Cell cell) {
    Square square = view.state().at(cell);
    if (view.get(PAPER)) {
      SquarePainter.paintOnPaper(pen, square, view.isTentative(cell));
    } else if (view.state().isSolved()) {
      SquarePainter.paintUnlocked(pen, square, view.get(DIGITS));
    } else if (view.isTentative(cell)) {
      SquarePainter.paintPencil(pen, square, view.get(DIGITS));
    } else {
      SquarePainter.paint(pen, square, view.get(DIGITS));
    }
  }

  @Override
  public Optional<Object> tileLook(View<Puzzle> view, Cell cell) {
    return Optional.of(List.of(view.state().isSolved(), view.isTentative(cell)));
  }

  @Override
  public void paintAbove(Pen pen, View<Puzzle> view) {
    Puzzle puzzle = view.state();
    if (!view.get(COUNTS) || puzzle.isSolved()) {
      return;
    }
    int size = puzzle.width();
    // A small grid has large cells, beside which figures of the same proportion would shout.
    double scale = Math.min(0.34, 0.1 + 0.018 * size);
    for (Line line : Line.all(size)) {
      for (CellColour colour : CellColour.values()) {
        double aside = 0.5 + (colour == CellColour.RED ? -0.55 : 0.55) * scale;
        double out = 0.07 + 0.5 * scale;
        Pen place =
            pen.at(line.cell(size)).moved(line.isRow() ? out : aside, line.isRow() ? aside : out);
        paintCount(
            place.scaled(scale),
            colour,
            Mistakes.cellsOf(colour, line, puzzle.board()).size(),
            size / 2);
      }
    }
  }

  /** A count on its way is a figure, a finished one a faint tick, and one too high is inverted. */
  private static void paintCount(Pen pen, CellColour colour, int count, int half) {
    Colour ink = SquarePainter.text(colour);
    if (count == half) {
      pen.line(-0.24, 0.02, -0.07, 0.2, 0.25, -0.2).stroke(ink.faded(0.45), 0.11);
      return;
    }
    if (count > half) {
      pen.circle(0, 0, 0.6).fill(ink);
    }
    pen.text(
        String.valueOf(count),
        0,
        0,
        count < 10 ? 0.9 : 0.75,
        count > half ? Colour.BACKGROUND : ink);
  }

  @Override
  public List<Motion> motions(Puzzle before, Move move, Puzzle after) {
    Cell cell = move.cell();
    if (after.isSolved()) {
      return wave(after, cell);
    }
    Motion change;
    if (before.at(cell) == Square.EMPTY) {
      change = Motion.appear(cell);
    } else {
      change = after.at(cell) == Square.EMPTY ? Motion.vanish(cell) : Motion.flip(cell);
    }
    return List.of(change.lasting(CHANGE_MILLIS));
  }

  /** A wave runs out from the last cell, and each given that it meets turns over, unlocked. */
  private static List<Motion> wave(Puzzle solved, Cell origin) {
    ToIntFunction<Cell> steps =
        cell -> Math.abs(cell.column() - origin.column()) + Math.abs(cell.row() - origin.row());
    List<Cell> cells =
        solved.board().cells().stream()
            .sorted(Comparator.comparingInt(steps))
            .limit(MOST_MOTIONS)
            .toList();
    int reach = steps.applyAsInt(cells.get(cells.size() - 1));
    int pace = Math.min(CHANGE_MILLIS, WAVE_MILLIS / reach);
    return cells.stream()
        .map(
            cell ->
                (solved.at(cell).isGiven() ? Motion.flip(cell) : Motion.pulse(cell))
                    .after(pace * steps.applyAsInt(cell))
                    .lasting(PULSE_MILLIS))
        .toList();
  }
}
