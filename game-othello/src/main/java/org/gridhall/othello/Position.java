package org.gridhall.othello;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Board;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.othello.search.Grid;
import org.jspecify.annotations.Nullable;

/**
 * The discs on the board, and the colour whose turn it is. The counts and the squares beside the
 * discs are carried from move to move, so that no move has to look at a whole large board.
 */
final class Position {
  /** The usual start, on 8 by 8. */
  static final Position START = start(8, 8);

  private final Board<Disc> board;
  private final Disc mover;
  private final int black;
  private final int white;

  /** The empty squares that touch a disc, which are the only ones where a move can be. */
  private final BitSet frontier;

  /** The host asks several times a move. A race only works it out twice. */
  private @Nullable Boolean canMove;

  Position(Board<Disc> board, Disc mover) {
    this(
        board,
        mover,
        board.count(Disc.BLACK::equals),
        board.count(Disc.WHITE::equals),
        new BitSet());
    board.cells(disc -> disc != Disc.NONE).forEach(this::extendFrontier);
  }

  private Position(Board<Disc> board, Disc mover, int black, int white, BitSet frontier) {
    this.board = board;
    this.mover = mover;
    this.black = black;
    this.white = white;
    this.frontier = frontier;
  }

  /** Returns four discs in the centre, or on an odd side half a cell toward the top left. */
  static Position start(int width, int height) {
    Board<Disc> empty = Board.filled(width, height, Disc.NONE);
    Cell centre = new Cell(empty.width() / 2 - 1, empty.height() / 2 - 1);
    return new Position(
        empty
            .with(List.of(centre, centre.plus(1, 1)), Disc.WHITE)
            .with(List.of(centre.plus(1, 0), centre.plus(0, 1)), Disc.BLACK),
        Disc.BLACK);
  }

  Board<Disc> board() {
    return board;
  }

  Disc mover() {
    return mover;
  }

  /** Returns the position after a disc is put on a legal square. */
  Position after(Cell placed) {
    List<Cell> gained = flips(placed);
    int flipped = gained.size();
    gained.add(placed);
    Position next =
        new Position(
            board.with(gained, mover),
            mover.flipped(),
            black + (mover == Disc.BLACK ? flipped + 1 : -flipped),
            white + (mover == Disc.WHITE ? flipped + 1 : -flipped),
            (BitSet) frontier.clone());
    next.extendFrontier(placed);
    return next;
  }

  /** Returns where moves such as {@code f5} lead, if all are legal. Passes may be left out. */
  Optional<Position> afterAll(List<String> moves) {
    Position position = this;
    for (String text : moves) {
      boolean mustPass = !position.canMove();
      position = mustPass ? position.passed() : position;
      Move move = Move.parse(text);
      if (!move.equals(Move.PASS)
          && board.contains(move.cell())
          && position.canPlace(move.cell())) {
        position = position.after(move.cell());
      } else if (!move.equals(Move.PASS) || !mustPass) {
        return Optional.empty();
      }
    }
    return Optional.of(position);
  }

  /** Returns the same board with the other side to move. */
  Position passed() {
    return new Position(board, mover.flipped(), black, white, frontier);
  }

  /** Returns the cell of a square, counted row by row from 0. */
  Cell cell(int square) {
    return new Cell(square % board.width(), square / board.width());
  }

  int square(Cell cell) {
    return cell.row() * board.width() + cell.column();
  }

  boolean isStandard() {
    return board.width() == 8 && board.height() == 8;
  }

  int count(Disc colour) {
    return switch (colour) {
      case BLACK -> black;
      case WHITE -> white;
      case NONE -> board.width() * board.height() - black - white;
    };
  }

  /** Returns the mover's margin in a finished game, with the empty squares going to the winner. */
  int margin() {
    int lead = count(mover) - count(mover.flipped());
    return lead + Integer.signum(lead) * count(Disc.NONE);
  }

  /** Returns the board in the search's form. */
  Grid grid() {
    int[] squares = new int[board.width() * board.height()];
    for (int square = 0; square < squares.length; square++) {
      Disc disc = board.at(square % board.width(), square / board.width());
      if (disc != Disc.NONE) {
        squares[square] = disc == mover ? 1 : -1;
      }
    }
    return new Grid(board.width(), squares);
  }

  /** Returns dice that differ from move to move, though the budget's seed does not. */
  Dice dice(Budget budget) {
    return Dice.seeded(budget.dice().nextLong() + count(Disc.NONE));
  }

  /** Returns whether the mover may put a disc anywhere. */
  boolean canMove() {
    Boolean known = canMove;
    if (known == null) {
      known = nextPlacement(0) >= 0;
      canMove = known;
    }
    return known;
  }

  boolean isOver() {
    return !canMove() && !passed().canMove();
  }

  /** Tells whether the game is over, and this colour has more discs. */
  boolean isWonBy(Disc colour) {
    return colour != Disc.NONE && count(colour) > count(colour.flipped()) && isOver();
  }

  /** Returns the squares on which the mover may put a disc, in reading order. */
  List<Cell> placements() {
    List<Cell> placements = new ArrayList<>();
    for (int square = nextPlacement(0); square >= 0; square = nextPlacement(square + 1)) {
      placements.add(cell(square));
    }
    return placements;
  }

  /** Returns the same as the search numbers them. */
  List<Integer> squares() {
    return placements().stream().map(this::square).toList();
  }

  /** Returns whether a cell is empty, and the mover's disc would enclose a line from there. */
  boolean canPlace(Cell cell) {
    return canPlace(cell.column(), cell.row());
  }

  private boolean canPlace(int column, int row) {
    if (!frontier.get(row * board.width() + column)) {
      return false;
    }
    for (Direction direction : Direction.ALL) {
      if (enclosed(column, row, direction) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the discs that the mover would flip from a square. */
  List<Cell> flips(Cell from) {
    List<Cell> flips = new ArrayList<>();
    for (Direction direction : Direction.ALL) {
      int length = enclosed(from.column(), from.row(), direction);
      for (int step = 1; step <= length; step++) {
        flips.add(from.plus(step * direction.columns(), step * direction.rows()));
      }
    }
    return flips;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that && mover == that.mover && board.equals(that.board);
  }

  @Override
  public int hashCode() {
    return 31 * board.hashCode() + mover.seat();
  }

  @Override
  public String toString() {
    return board + " " + mover.symbol();
  }

  private int nextPlacement(int from) {
    int square = frontier.nextSetBit(from);
    while (square >= 0 && !canPlace(square % board.width(), square / board.width())) {
      square = frontier.nextSetBit(square + 1);
    }
    return square;
  }

  /** Is only for a position that is still being made. */
  private void extendFrontier(Cell disc) {
    frontier.clear(square(disc));
    for (Direction direction : Direction.ALL) {
      Cell beside = disc.step(direction);
      if (board.holds(beside, Disc.NONE)) {
        frontier.set(square(beside));
      }
    }
  }

  /**
   * Counts the opposing discs between a square and the mover's next disc: none, if a gap or the
   * edge comes first. It is asked for every square, so it makes no cells and no lists.
   */
  private int enclosed(int column, int row, Direction direction) {
    for (int length = 0; ; length++) {
      int distance = length + 1;
      Disc next = at(column + distance * direction.columns(), row + distance * direction.rows());
      if (next == Disc.NONE) {
        return 0;
      }
      if (next == mover) {
        return length;
      }
    }
  }

  private Disc at(int column, int row) {
    boolean onBoard = column >= 0 && column < board.width() && row >= 0 && row < board.height();
    return onBoard ? board.at(column, row) : Disc.NONE;
  }
}
