package org.gridhall.engine.share;

import java.util.Comparator;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.engine.table.Start;

/** Makes a deal that waits for its first move the same for everyone. */
public final class CentreDeal {
  private CentreDeal() {}

  /** Makes a waiting deal for the legal move nearest the centre, and returns any other as it is. */
  public static <S> Start<S> of(Start<S> start) {
    if (!start.awaitsDeal()) {
      return start;
    }
    Rules<S> rules = start.game().rules();
    Board<?> board = start.game().renderer().board(rules.visibleTo(start.state(), 0));
    return rules.moves(start.state()).stream()
        .min(Comparator.comparingDouble(move -> distanceFromCentre(move, board)))
        .map(start::dealtFor)
        .orElse(start);
  }

  private static double distanceFromCentre(Move move, Board<?> board) {
    if (move.cells().isEmpty()) {
      return Double.MAX_VALUE;
    }
    Cell cell = move.cell();
    double across = cell.column() - (board.width() - 1) / 2.0;
    double down = cell.row() - (board.height() - 1) / 2.0;
    return across * across + down * down;
  }
}
