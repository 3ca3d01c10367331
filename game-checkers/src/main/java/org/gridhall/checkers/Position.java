package org.gridhall.checkers;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;
import org.jspecify.annotations.Nullable;

/**
 * The pieces and the side to move, linked to the positions since the last capture or move of a man.
 * No earlier one can arise again, so these are all that the drawing rules need.
 */
final class Position {
  private final Board<Piece> board;
  private final Side mover;
  private final @Nullable Position previous;
  private final int quietPlies;
  private final int occurrences;

  /** A bit for each square, from square 1. */
  private final int black;

  private final int white;
  private final int kings;

  /** Kept so that {@link #hashCode} need not follow the links. */
  private final int previousHash;

  /** The host asks several times a move. A race only lists them twice. */
  private @Nullable List<Move> moves;

  /** Makes a position with no past. */
  Position(Board<Piece> board, Side mover) {
    this(board, mover, null);
  }

  private Position(Board<Piece> board, Side mover, @Nullable Position previous) {
    this.board = board;
    this.mover = mover;
    this.previous = previous;
    int[] byPiece = new int[Piece.NONE.ordinal() + 1];
    for (int square = 0; square < Squares.DARK.size(); square++) {
      Cell cell = Squares.DARK.get(square);
      byPiece[board.at(cell.column(), cell.row()).ordinal()] |= 1 << square;
    }
    this.black = byPiece[Piece.BLACK_MAN.ordinal()] | byPiece[Piece.BLACK_KING.ordinal()];
    this.white = byPiece[Piece.WHITE_MAN.ordinal()] | byPiece[Piece.WHITE_KING.ordinal()];
    this.kings = byPiece[Piece.BLACK_KING.ordinal()] | byPiece[Piece.WHITE_KING.ordinal()];
    this.quietPlies = previous == null ? 0 : previous.quietPlies + 1;
    this.previousHash = previous == null ? 0 : previous.hashCode();
    this.occurrences = earlierOccurrences() + 1;
  }

  /** Returns the position after a king's step, which remembers this one. */
  Position afterQuietMove(Board<Piece> changed) {
    return new Position(changed, mover.other(), this);
  }

  Board<Piece> board() {
    return board;
  }

  Side mover() {
    return mover;
  }

  /** Returns how many moves, of both sides together, have captured nothing and moved no man. */
  int quietPlies() {
    return quietPlies;
  }

  /** Returns how often this position has arisen with this side to move, counting now. */
  int occurrences() {
    return occurrences;
  }

  /** Returns the positions since the last capture or move of a man, ending with this one. */
  List<Position> pastPositions() {
    List<Position> pastPositions = new ArrayList<>();
    for (Position earlier = this; earlier != null; earlier = earlier.previous) {
      pastPositions.add(0, earlier);
    }
    return pastPositions;
  }

  int pieces(Side side) {
    return Integer.bitCount(squares(side));
  }

  /** Returns the steps or jumps of the side to move, whether or not the game is drawn. */
  List<Move> moves() {
    List<Move> known = moves;
    if (known == null) {
      known = MoveGenerator.moves(mover, squares(mover), squares(mover.other()), kings);
      moves = known;
    }
    return known;
  }

  private int squares(Side side) {
    return side == Side.BLACK ? black : white;
  }

  /** Returns how many pieces more a side has than the other. */
  int lead(Side side) {
    return pieces(side) - pieces(side.other());
  }

  private int earlierOccurrences() {
    for (Position earlier = previous; earlier != null; earlier = earlier.previous) {
      if (looksLike(earlier)) {
        return earlier.occurrences;
      }
    }
    return 0;
  }

  private boolean looksLike(Position other) {
    return mover == other.mover
        && black == other.black
        && white == other.white
        && kings == other.kings;
  }

  /** Positions are equal if their pasts are too, since the past decides when the game is drawn. */
  @Override
  @SuppressWarnings("ReferenceEquality") // A shared past need not be compared.
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Position that) || previousHash != that.previousHash) {
      return false;
    }
    Position mine = this;
    Position theirs = that;
    while (mine != theirs) {
      if (mine == null || theirs == null || !mine.looksLike(theirs)) {
        return false;
      }
      mine = mine.previous;
      theirs = theirs.previous;
    }
    return true;
  }

  @Override
  public int hashCode() {
    return (((previousHash * 31 + black) * 31 + white) * 31 + kings) * 31 + mover.seat();
  }

  @Override
  public String toString() {
    return board + " " + mover.title();
  }
}
