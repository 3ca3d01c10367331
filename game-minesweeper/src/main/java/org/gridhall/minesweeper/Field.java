package org.gridhall.minesweeper;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Direction;
import org.gridhall.core.Move;
import org.gridhall.minesweeper.solver.VisibleBoard;

/**
 * The state of a game. What follows from the board is kept with it, so that a move costs only the
 * cells that it changes.
 *
 * @param mines how many there are, which the board does not show while they are hidden or unlaid
 * @param seen the board without the mines that lie under covers and flags
 * @param flags how many cells have one
 * @param unopened how many cells show no number
 * @param threeBv the 3BV; 0 unless the board shows its mines
 */
record Field(
    Board<Square> board,
    int mines,
    Stage stage,
    Board<Square> seen,
    int flags,
    int unopened,
    int threeBv) {
  /** How far a game has come. */
  enum Stage {
    UNLAID,
    PLAYING,
    WON,
    LOST
  }

  static Field unlaid(int width, int height, int mines) {
    return of(Board.filled(width, height, Square.COVERED), mines, Stage.UNLAID);
  }

  /** Returns the state of a board that shows its mines. */
  static Field of(Board<Square> board) {
    int mines = board.count(Square::isMine);
    if (board.count(Square.EXPLODED_MINE::equals) > 0) {
      return of(board, mines, Stage.LOST);
    }
    boolean cleared = board.count(square -> !square.isNumber()) == mines;
    return of(board, mines, cleared ? Stage.WON : Stage.PLAYING);
  }

  static Field of(Board<Square> board, int mines, Stage stage) {
    return new Field(
        board,
        mines,
        stage,
        board.remade(cell -> board.at(cell).withMine(false)),
        board.count(Square::isFlagged),
        board.count(square -> !square.isNumber()),
        board.count(Square::isMine) == 0 ? 0 : ThreeBv.of(board));
  }

  boolean isOver() {
    return stage == Stage.WON || stage == Stage.LOST;
  }

  /** Returns this field with mines under just these covered cells. */
  Field withMines(Collection<Cell> cells) {
    Set<Cell> mined = new HashSet<>(cells);
    Board<Square> laid = board.remade(cell -> board.at(cell).withMine(mined.contains(cell)));
    return of(laid, mines, Stage.PLAYING);
  }

  /** Returns this field as it is seen in play. */
  Field withMinesHidden() {
    return new Field(seen, mines, stage, seen, flags, unopened, 0);
  }

  Field withFlagToggled(Cell cell) {
    Square square = board.at(cell).withFlagToggled();
    return new Field(
        board.with(cell, square),
        mines,
        stage,
        seen.with(cell, square.withMine(false)),
        flags + (square.isFlagged() ? 1 : -1),
        unopened,
        threeBv);
  }

  List<Cell> around(Cell cell, Predicate<Square> test) {
    List<Cell> neighbours = new ArrayList<>(board.neighbours(cell, Direction.ALL));
    neighbours.removeIf(neighbour -> !test.test(board.at(neighbour)));
    return neighbours;
  }

  int minesAround(Cell cell) {
    return around(cell, Square::isMine).size();
  }

  /** Returns whether a cell is a number with all its flags placed and something left to open. */
  boolean canChord(Cell cell) {
    Square square = board.at(cell);
    return square.isNumber()
        && around(cell, Square::isFlagged).size() == square.number()
        && !around(cell, Square::canOpen).isEmpty();
  }

  /**
   * Returns whether holding one cell down sinks another: a cover itself, a number its neighbours.
   */
  boolean pressesDown(Cell held, Cell cell) {
    return Math.abs(held.column() - cell.column()) <= 1
        && Math.abs(held.row() - cell.row()) <= 1
        && board.contains(held)
        && (held.equals(cell) || board.at(held).isNumber());
  }

  /** Returns the move that opens a covered cell, or that first takes its flag off. */
  Move moveToOpen(Cell cell) {
    return board.at(cell).isFlagged() ? Move.of(MinesweeperRules.FLAG, cell) : Move.of(cell);
  }

  /** Opens cells, and all the neighbours of each blank that comes to light. Flags stay. */
  Field opened(List<Cell> cells) {
    Set<Cell> reached = new HashSet<>();
    Map<Square, List<Cell>> opened = new EnumMap<>(Square.class);
    Deque<Cell> waiting = new ArrayDeque<>(cells);
    while (!waiting.isEmpty()) {
      Cell cell = waiting.remove();
      if (reached.add(cell)) {
        Square square =
            board.at(cell).isMine() ? Square.EXPLODED_MINE : Square.showing(minesAround(cell));
        opened.computeIfAbsent(square, none -> new ArrayList<>()).add(cell);
        if (square == Square.BLANK) {
          waiting.addAll(around(cell, Square::canOpen));
        }
      }
    }
    int exploded = opened.getOrDefault(Square.EXPLODED_MINE, List.of()).size();
    int left = unopened - (reached.size() - exploded);
    Stage goingOn = left == mines ? Stage.WON : Stage.PLAYING;
    return new Field(
        showing(board, opened),
        mines,
        exploded > 0 ? Stage.LOST : goingOn,
        showing(seen, opened),
        flags,
        left,
        threeBv);
  }

  VisibleBoard visibleBoard() {
    Map<Cell, Integer> numbers = new LinkedHashMap<>();
    board.cells(Square::isNumber).forEach(cell -> numbers.put(cell, board.at(cell).number()));
    return new VisibleBoard(board.width(), board.height(), mines, numbers);
  }

  private static Board<Square> showing(Board<Square> before, Map<Square, List<Cell>> opened) {
    Board<Square> after = before;
    for (Map.Entry<Square, List<Cell>> entry : opened.entrySet()) {
      after = after.with(entry.getValue(), entry.getKey());
    }
    return after;
  }
}
