package org.gridhall.app.board;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
public record Gestures(
    List<Cell> legal, List<Cell> movable, List<Cell> draggable, List<String> keys) {
  /** While it is another's turn, the game's keys are still not the screen's. */
  public static Gestures idle(Controls<?> controls) {
    return new Gestures(
        List.of(), List.of(), List.of(), controls.keys().keySet().stream().sorted().toList());
  }

  public static <S> Gestures of(Game<S> game, Picture<S> picture) {
    List<Move> moves =
        game.rules().moves(picture.state()).stream()
            .filter(move -> !move.cells().isEmpty())
            .toList();
    List<Cell> movable = starts(moves, move -> move.cells().size() > 1);
    Stream<Cell> pickable =
        picture.cells().stream().filter(cell -> game.controls().canPick(picture.state(), cell));
    Stream<String> letters = moves.stream().map(Move::verb).filter(verb -> verb.length() == 1);
    return new Gestures(
        picture.style().showsLegalMoves()
            ? starts(moves, move -> move.cells().size() == 1)
            : List.of(),
        movable,
        Stream.concat(movable.stream(), pickable).distinct().toList(),
        Stream.concat(game.controls().keys().keySet().stream(), letters)
            .distinct()
            .sorted()
            .toList());
  }

  private static List<Cell> starts(List<Move> moves, Predicate<Move> kind) {
    return moves.stream().filter(kind).map(Move::cell).distinct().toList();
  }
}
