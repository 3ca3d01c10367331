package org.gridhall.chomp;

import java.util.List;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Direction;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;

/** Rows of {@code #} and {@code .}, then a space and the seat to move. */
final class ChompNotation implements Notation<Bar> {
  @Override
  public String write(Bar bar) {
    return bar.board().text() + " " + bar.mover();
  }

  @Override
  public Bar read(String text, Deal deal) {
    String[] parts = text.strip().split("\\s+", 2);
    Board<Piece> board = Board.parse(parts[0], List.of(Piece.CHOCOLATE, Piece.EATEN));
    requireStaircase(board);
    if (parts.length < 2 || !parts[1].matches("[01]")) {
      throw new BadInputException(Messages.get("position.noMover"));
    }
    deal.settle(ChompRules.WIDTH, board.width());
    deal.settle(ChompRules.HEIGHT, board.height());
    return Bar.poisoned(board, Integer.parseInt(parts[1]));
  }

  private static void requireStaircase(Board<Piece> board) {
    for (Cell eaten : board.cells(Piece.EATEN::equals)) {
      for (Cell next : board.neighbours(eaten, List.of(Direction.RIGHT, Direction.DOWN))) {
        if (board.at(next) != Piece.EATEN) {
          throw new BadInputException(Messages.get("position.noStaircase", eaten, next));
        }
      }
    }
  }

  @Override
  public List<Tile> palette() {
    return List.of(Piece.EATEN, Piece.CHOCOLATE);
  }

  @Override
  public String fromDiagram(String rows, int toMove) {
    return rows + " " + toMove;
  }
}
