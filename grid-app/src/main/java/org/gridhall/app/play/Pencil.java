package org.gridhall.app.play;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.app.session.GameSession;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Colour;
import org.gridhall.core.Move;
import org.gridhall.core.Press;
import org.gridhall.engine.paint.DrawOp;
import org.gridhall.engine.paint.Picture;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * One screen's pencil in a puzzle. The marks are the host's: they are saved with the game, and its
 * rules never see them.
 */
final class Pencil<S> {
  private final GameSession<S> session;
  private final Table<S> table;
  private @Nullable List<String> symbols;
  private boolean inHand;

  Pencil(GameSession<S> session) {
    this.session = session;
    this.table = session.table();
  }

  /** Returns what can be noted: the game's verbs of one character, such as digits. */
  List<String> symbols() {
    if (symbols == null) {
      symbols =
          !session.isSolo()
              ? List.of()
              : table.game().rules().moves(start()).stream()
                  .filter(move -> move.cells().size() == 1 && move.verb().length() == 1)
                  .map(Move::verb)
                  .distinct()
                  .sorted()
                  .toList();
    }
    return symbols;
  }

  boolean isInHand() {
    return inHand;
  }

  void toggle() {
    inHand = !inHand;
  }

  /**
   * Returns whether a press makes a mark: any while the pencil is in hand, and a secondary one that
   * the game has no use for.
   */
  boolean takes(Cell cell, Press press) {
    return !symbols().isEmpty()
        && (inHand
            || (press == Press.SECONDARY
                && table.game().controls().verb(table.visible(), cell, press).isEmpty()));
  }

  /**
   * Returns the marks that a cell shows. They stay under what is played there, and come back with
   * an undo.
   */
  List<String> on(Cell cell) {
    List<String> marks = session.pencilMarks().getOrDefault(cell, List.of());
    return marks.isEmpty() || isBlank(cell) ? marks : List.of();
  }

  /** Makes or erases a mark, in a cell that is yet to be played. */
  void set(Cell cell, String symbol, boolean marked) {
    if (isBlank(cell) && !table.game().rules().movesFrom(table.visible(), cell).isEmpty()) {
      session.setPencilMarks(
          cell,
          symbols().stream()
              .filter(one -> one.equals(symbol) ? marked : on(cell).contains(one))
              .toList());
    }
  }

  /**
   * Draws the marks. Each symbol has its own place in a cell, so that a missing one is seen at a
   * glance.
   */
  List<DrawOp> drawing() {
    List<DrawOp> labels = new ArrayList<>();
    if (session.pencilMarks().isEmpty() || table.status().isOver()) {
      return labels;
    }
    int across = (int) Math.ceil(Math.sqrt(symbols().size()));
    double pitch = 0.84 / across;
    Board<?> before = board(start());
    Picture<S> picture = Picture.of(table.game(), table.visible());
    Board<?> now = picture.board();
    session
        .pencilMarks()
        .forEach(
            (cell, marks) -> {
              boolean blank = now.contains(cell) && now.at(cell).equals(before.at(cell));
              marks.stream()
                  .filter(mark -> blank && symbols().contains(mark))
                  .forEach(
                      mark -> {
                        int column = symbols().indexOf(mark) % across;
                        int row = symbols().indexOf(mark) / across;
                        labels.add(
                            new DrawOp.Label(
                                mark,
                                picture.centreOf(cell).x() - 0.42 + pitch * (column + 0.5),
                                picture.centreOf(cell).y() - 0.42 + pitch * (row + 0.5),
                                pitch * 0.8,
                                Colour.MUTED));
                      });
            });
    return labels;
  }

  private boolean isBlank(Cell cell) {
    return board(table.visible()).at(cell).equals(board(start()).at(cell));
  }

  private S start() {
    return table.game().rules().visibleTo(table.start().state(), 0);
  }

  private Board<?> board(S visible) {
    return table.game().renderer().board(visible);
  }
}
