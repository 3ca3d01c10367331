package org.gridhall.checkers;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Phrase;

/** The two players, in the order of their seats. Black starts at the top of the board. */
enum Side {
  BLACK,
  WHITE;

  private static final List<Direction> DOWNWARD =
      List.of(Direction.DOWN_LEFT, Direction.DOWN_RIGHT);
  private static final List<Direction> UPWARD = List.of(Direction.UP_LEFT, Direction.UP_RIGHT);

  Side other() {
    return this == BLACK ? WHITE : BLACK;
  }

  int seat() {
    return this == BLACK ? 0 : 1;
  }

  Phrase title() {
    return Messages.get(this == BLACK ? "black" : "white");
  }

  Piece man() {
    return this == BLACK ? Piece.BLACK_MAN : Piece.WHITE_MAN;
  }

  Piece king() {
    return this == BLACK ? Piece.BLACK_KING : Piece.WHITE_KING;
  }

  boolean owns(Piece piece) {
    return piece == man() || piece == king();
  }

  List<Direction> forward() {
    return this == BLACK ? DOWNWARD : UPWARD;
  }

  boolean crownsOn(Cell square) {
    return square.row() == (this == BLACK ? Squares.PER_SIDE - 1 : 0);
  }
}
