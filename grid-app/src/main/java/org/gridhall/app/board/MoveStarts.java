package org.gridhall.app.board;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.gridhall.core.Cell;
import org.gridhall.core.Controls;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.paint.Picture;

/**
 * Where moves can begin in one position, as far as a screen needs to know before it sends a
 * gesture.
 *
 * @param legal the cells that are a move by themselves
 * @param movable those where a longer move begins
 */
public record MoveStarts(
    List<Cell> legal, List<Cell> movable, List<Cell> draggable, List<String> keys) {
  /** While it is another's turn, the game's keys are still not the screen's. */
  static MoveStarts idle(Controls<?> controls) {
    return new MoveStarts(
        List.of(), List.of(), List.of(), controls.keys().keySet().stream().sorted().toList());
  }

  static <S> MoveStarts of(Game<S> game, Picture<S> picture) {
    Controls<S> controls = game.controls();
    boolean showsLegal = picture.style().showsLegalMoves();
    Set<Cell> legal = new LinkedHashSet<>();
    Set<Cell> starts = new LinkedHashSet<>();
    Set<String> keys = new TreeSet<>(controls.keys().keySet());
    // One pass, since a large board has tens of thousands of moves.
    for (Move move : game.rules().moves(picture.state())) {
      int length = move.cells().size();
      if (length > 1) {
        starts.add(move.cell());
      } else if (length == 1 && showsLegal) {
        legal.add(move.cell());
      }
      if (length > 0 && move.verb().length() == 1) {
        keys.add(move.verb());
      }
    }
    List<Cell> movable = List.copyOf(starts);
    for (Cell cell : picture.cells()) {
      if (controls.canPick(picture.state(), cell)) {
        starts.add(cell);
      }
    }
    return new MoveStarts(List.copyOf(legal), movable, List.copyOf(starts), List.copyOf(keys));
  }
}
