package com.example.connectfour;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.About;
import org.gridhall.core.Advisor;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.BoardStyle;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Choices;
import org.gridhall.core.Colour;
import org.gridhall.core.Controls;
import org.gridhall.core.Deal;
import org.gridhall.core.Direction;
import org.gridhall.core.Hint;
import org.gridhall.core.Motion;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.core.Pen;
import org.gridhall.core.Preview;
import org.gridhall.core.SimpleGame;
import org.gridhall.core.Status;
import org.gridhall.core.Tile;
import org.gridhall.core.View;

/** Connect Four. A move is the cell where the disc lands; any cell of its column begins it. */
public final class ConnectFour implements SimpleGame<Board<ConnectFour.Disc>> {
  private static final Option<Integer> WIDTH = Option.number("width", "Width", 4, 20, 7);
  private static final Option<Integer> HEIGHT = Option.number("height", "Height", 4, 20, 6);

  /** What a slot holds. Red has a ring and yellow a dot, so they differ without colour too. */
  public enum Disc implements Tile {
    RED,
    YELLOW,
    EMPTY;

    @Override
    public char symbol() {
      return "RY.".charAt(ordinal());
    }

    @Override
    public void paint(Pen pen) {
      if (this == RED) {
        pen.circle(0.5, 0.5, 0.41).fill(Colour.of(0xDC3545));
        pen.circle(0.5, 0.5, 0.24).stroke(Colour.of(0xA51D2B), 0.05);
      } else if (this == YELLOW) {
        pen.circle(0.5, 0.5, 0.41).fill(Colour.of(0xFFCD39));
        pen.circle(0.5, 0.5, 0.11).fill(Colour.of(0xD9A406));
      }
    }
  }

  @Override
  public About about() {
    return About.of("connectfour", "Connect Four", "Drop discs; four in a line win.")
        .withSeats("Red", "Yellow");
  }

  @Override
  public Options options() {
    return Options.of(WIDTH, HEIGHT).withPreset("7 × 6", "width=7 height=6");
  }

  @Override
  public Board<Disc> start(Deal deal) {
    return Board.filled(deal.get(WIDTH), deal.get(HEIGHT), Disc.EMPTY);
  }

  @Override
  public List<Move> moves(Board<Disc> board) {
    if (status(board).isOver()) {
      return List.of();
    }
    return board.cells(Disc.EMPTY::equals).stream()
        .filter(cell -> !board.holds(cell.step(Direction.DOWN), Disc.EMPTY))
        .map(Move::of)
        .toList();
  }

  @Override
  public List<Move> movesFrom(Board<Disc> board, Cell cell) {
    return moves(board).stream().filter(move -> move.cell().column() == cell.column()).toList();
  }

  @Override
  public Board<Disc> play(Board<Disc> board, Move move) {
    return board.with(move.cell(), Disc.values()[seatToMove(board)]);
  }

  @Override
  public Status status(Board<Disc> board) {
    int lastMover = 1 - seatToMove(board);
    if (board.hasLine(Disc.values()[lastMover], 4)) {
      return Status.won(lastMover).because("Four in a line.");
    }
    return board.count(Disc.EMPTY::equals) == 0 ? Status.drawn() : Status.turn(1 - lastMover);
  }

  @Override
  public Board<?> board(Board<Disc> board) {
    return board;
  }

  @Override
  public BoardStyle style(Choices preferences) {
    return BoardStyle.plain()
        .withMargin(0.7, 0.2)
        .withCoordinates()
        .withSeatTiles(Disc.RED, Disc.YELLOW);
  }

  @Override
  public void paintBelow(Pen pen, View<Board<Disc>> view) {
    pen.roundRect(-0.15, -0.15, view.board().width() + 0.3, view.board().height() + 0.3, 0.4)
        .fill(Colour.of(0x2457C5, 0x1F4699));
    view.cells().forEach(cell -> pen.at(cell).circle(0.5, 0.5, 0.4).fill(Colour.BACKGROUND));
  }

  @Override
  public List<Motion> motions(Board<Disc> before, Move move, Board<Disc> after) {
    Cell top = new Cell(move.cell().column(), 0);
    return List.of(Motion.drop(top, move.cell()).lasting(120 + 40 * move.cell().row()));
  }

  @Override
  public Controls<Board<Disc>> controls() {
    return new Controls<>() {
      @Override
      public Optional<Preview> preview(Board<Disc> board, Move move) {
        return Optional.of(Preview.of(move.cells(), ""));
      }
    };
  }

  @Override
  public Optional<Notation<Board<Disc>>> notation() {
    return Optional.of(new Rows());
  }

  @Override
  public Advisor<Board<Disc>> advisor() {
    return new Advisor<>() {
      @Override
      public Optional<Hint> hint(Board<Disc> board, Budget budget) {
        return moves(board).stream()
            .filter(move -> status(play(board, move)).winner().isPresent())
            .findFirst()
            .map(move -> Hint.of(move, "This disc makes four in a line.").certain());
      }
    };
  }

  private static int seatToMove(Board<Disc> board) {
    return board.count(disc -> disc != Disc.EMPTY) % 2;
  }

  private static final class Rows implements Notation<Board<Disc>> {
    @Override
    public String write(Board<Disc> board) {
      return board.text();
    }

    @Override
    public Board<Disc> read(String text, Deal deal) {
      Board<Disc> board = Board.parse(text, List.of(Disc.values()));
      for (Cell cell : board.cells(disc -> disc != Disc.EMPTY)) {
        if (board.holds(cell.step(Direction.DOWN), Disc.EMPTY)) {
          throw new BadInputException("The disc on " + cell + " hangs in the air.");
        }
      }
      if (board.count(Disc.RED::equals) - board.count(Disc.YELLOW::equals) != seatToMove(board)) {
        throw new BadInputException("Red must have as many discs as Yellow, or one more.");
      }
      deal.settle(WIDTH, board.width());
      deal.settle(HEIGHT, board.height());
      return board;
    }
  }
}
