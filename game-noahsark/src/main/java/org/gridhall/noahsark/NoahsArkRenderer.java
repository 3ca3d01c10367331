package org.gridhall.noahsark;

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
import org.gridhall.noahsark.pairing.Route;

/** The animals paint themselves; a pair waits a moment on its path, and then goes. */
final class NoahsArkRenderer implements Renderer<Ark> {
  private static final int PAUSE_MILLIS = 120;

  @Override
  public Board<?> board(Ark ark) {
    return ark.board();
  }

  @Override
  public BoardStyle style(Choices preferences) {
    // Hints and reviews name cells, so the coordinates are on show.
    return BoardStyle.plain().withCoordinates().withoutTargets();
  }

  /** A tile would hide its ground, so only empty cells get one. */
  @Override
  public void paintBelow(Pen pen, View<Ark> view) {
    for (Cell cell : view.cells()) {
      if (!view.state().board().at(cell).isPresent()) {
        pen.at(cell).roundRect(0.03, 0.03, 0.94, 0.94, 0.14).fill(Colour.CELL);
      }
    }
  }

  @Override
  public List<Motion> motions(Ark before, Move move, Ark after) {
    return List.of(
        Motion.trace(Route.of(before.board(), move)),
        Motion.vanish(move.cell()).after(PAUSE_MILLIS),
        Motion.vanish(move.lastCell()).after(PAUSE_MILLIS));
  }
}
