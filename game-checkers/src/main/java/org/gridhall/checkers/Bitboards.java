package org.gridhall.checkers;

import java.util.List;
import org.gridhall.checkers.opponent.Bits;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.Ply;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;

/**
 * Translates the game's positions and moves for the opponent, which always plays down the board.
 */
final class Bitboards {
  private Bitboards() {}

  static PositionHistory history(Position position) {
    return new PositionHistory(position.pastPositions().stream().map(Bitboards::pieces).toList());
  }

  static Pieces pieces(Position position) {
    Side mover = position.mover();
    Board<Piece> board = position.board();
    return new Pieces(
        bits(mover, board.cells(mover::owns)),
        bits(mover, board.cells(mover.other()::owns)),
        bits(mover, board.cells(Piece::isKing)));
  }

  static long ply(Side mover, Move move) {
    return Ply.of(
        bits(mover, List.of(move.cell())),
        bits(mover, List.of(move.lastCell())),
        bits(mover, Routes.captured(move)));
  }

  static Move move(Position position, long ply) {
    return position.moves().stream()
        .filter(move -> ply(position.mover(), move) == ply)
        .findFirst()
        .orElseThrow();
  }

  private static long bits(Side viewer, List<Cell> squares) {
    long bits = Bits.of(squares.stream().mapToInt(Squares::number).toArray());
    return viewer == Side.BLACK ? bits : Bits.turned(bits);
  }
}
