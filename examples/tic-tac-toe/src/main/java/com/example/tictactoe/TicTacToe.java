package com.example.tictactoe;

import java.util.List;
import org.gridhall.core.About;
import org.gridhall.core.Board;
import org.gridhall.core.Colour;
import org.gridhall.core.Deal;
import org.gridhall.core.Move;
import org.gridhall.core.Pen;
import org.gridhall.core.SimpleGame;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;

/** Tic-tac-toe. The board is the whole state: the count of empty cells tells whose turn it is. */
public final class TicTacToe implements SimpleGame<Board<TicTacToe.Mark>> {
  /** What a cell holds. */
  public enum Mark implements Tile {
    CROSS,
    NOUGHT,
    EMPTY;

    @Override
    public char symbol() {
      return "XO.".charAt(ordinal());
    }

    @Override
    public void paint(Pen pen) {
      if (this == CROSS) {
        pen.path("M.28 .28L.72 .72M.72 .28L.28 .72").stroke(Colour.ACCENT, 0.1);
      } else if (this == NOUGHT) {
        pen.circle(0.5, 0.5, 0.24).stroke(Colour.DANGER, 0.1);
      }
    }
  }

  @Override
  public About about() {
    return About.of("tictactoe", "Tic-tac-toe", "Take turns; three in a row wins.")
        .withSeats("Crosses", "Noughts");
  }

  @Override
  public Board<Mark> start(Deal deal) {
    return Board.filled(3, 3, Mark.EMPTY);
  }

  @Override
  public List<Move> moves(Board<Mark> board) {
    return status(board).isOver()
        ? List.of()
        : board.cells(Mark.EMPTY::equals).stream().map(Move::of).toList();
  }

  @Override
  public Board<Mark> play(Board<Mark> board, Move move) {
    return board.with(move.cell(), Mark.values()[seatToMove(board)]);
  }

  @Override
  public Status status(Board<Mark> board) {
    int lastMover = 1 - seatToMove(board);
    if (board.hasLine(Mark.values()[lastMover], 3)) {
      return Status.won(lastMover).because("Three in a row.");
    }
    return board.count(Mark.EMPTY::equals) == 0 ? Status.drawn() : Status.turn(1 - lastMover);
  }

  @Override
  public Board<?> board(Board<Mark> board) {
    return board;
  }

  private static int seatToMove(Board<Mark> board) {
    return (board.count(Mark.EMPTY::equals) + 1) % 2;
  }
}
