package org.gridhall.othello.search;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A board of any size, on which moves are made and taken back. A wall runs round it: a
 * <em>square</em> is numbered without the wall, and a <em>cell</em> with it.
 */
public final class Grid {
  /** The side that is to move when the grid is made. */
  static final int OWN = 1;

  static final int OTHER = -OWN;
  static final int EMPTY = 0;
  private static final int WALL = 2;

  private final int width;
  private final int height;
  private final byte[] cells;
  private final int[] steps;

  /** The cells that were empty at first, which are all that a search need try. */
  private final int[] open;

  /** The discs that each move flipped, followed by their number. */
  private int[] history = new int[256];

  private int recorded;
  private int empties;
  private int lead;
  private long hash;

  /** Takes the squares row by row: 1 for the mover's disc, -1 for the other side's, 0 for none. */
  public Grid(int width, int[] squares) {
    this.width = width;
    height = squares.length / width;
    int row = width + 2;
    steps = new int[] {1, row, -1, -row, row + 1, row - 1, -row - 1, -row + 1};
    cells = new byte[row * (height + 2)];
    Arrays.fill(cells, (byte) WALL);
    hash = TranspositionTable.key(width, height);
    for (int square = 0; square < squares.length; square++) {
      cells[cellOf(square)] = EMPTY;
      set(cellOf(square), squares[square]);
    }
    open = IntStream.range(0, cells.length).filter(cell -> cells[cell] == EMPTY).toArray();
    empties = open.length;
  }

  /** Returns a board like this one, for another thread to move on. */
  Grid copy() {
    int[] squares = new int[width * height];
    Arrays.setAll(squares, square -> cells[cellOf(square)]);
    return new Grid(width, squares);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  int empties() {
    return empties;
  }

  int cellOf(int square) {
    return (square / width + 1) * (width + 2) + square % width + 1;
  }

  int squareOf(int cell) {
    return (cell / (width + 2) - 1) * width + cell % (width + 2) - 1;
  }

  int at(int cell) {
    return cells[cell];
  }

  long key(int side) {
    return side == OWN ? hash : ~hash;
  }

  /** Returns whether the board is 8 by 8. */
  public boolean isStandard() {
    return width == 8 && height == 8;
  }

  /** Returns the position on such a board, one bit a square. */
  public Discs discs() {
    return new Discs(bits(OWN), bits(OTHER));
  }

  private long bits(int side) {
    long bits = 0;
    for (int square = 0; square < width * height; square++) {
      bits |= cells[cellOf(square)] == side ? 1L << square : 0;
    }
    return bits;
  }

  /** Returns a side's margin in a finished game, with the empty cells going to the winner. */
  int margin(int side) {
    return side * (lead + Integer.signum(lead) * empties);
  }

  /** Writes a side's moves into an array with room for every empty cell, and counts them. */
  int moves(int side, int[] found) {
    int count = 0;
    for (int cell : open) {
      if (cells[cell] == EMPTY && canPlay(cell, side)) {
        found[count++] = cell;
      }
    }
    return count;
  }

  /** Counts how often a side's discs touch an empty cell, which is where later moves come from. */
  int exposure(int side) {
    int count = 0;
    for (int cell : open) {
      for (int i = 0; cells[cell] == EMPTY && i < steps.length; i++) {
        count += cells[cell + steps[i]] == side ? 1 : 0;
      }
    }
    return count;
  }

  void play(int cell, int side) {
    int room = recorded + 4 * (width + height);
    if (room > history.length) {
      history = Arrays.copyOf(history, 2 * room);
    }
    int start = recorded;
    for (int step : steps) {
      for (int distance = enclosed(cell, step, side); distance > 0; distance--) {
        history[recorded++] = cell + distance * step;
        set(cell + distance * step, side);
      }
    }
    history[recorded] = recorded - start;
    recorded++;
    set(cell, side);
    empties--;
  }

  /** Takes back the last move, which was on this cell. */
  void undo(int cell) {
    for (int flipped = history[--recorded]; flipped > 0; flipped--) {
      set(history[--recorded], -cells[cell]);
    }
    set(cell, EMPTY);
    empties++;
  }

  private boolean canPlay(int cell, int side) {
    for (int step : steps) {
      if (enclosed(cell, step, side) > 0) {
        return true;
      }
    }
    return false;
  }

  private int enclosed(int cell, int step, int side) {
    int length = 0;
    int end = cell + step;
    for (; cells[end] == -side; end += step) {
      length++;
    }
    return cells[end] == side ? length : 0;
  }

  private void set(int cell, int content) {
    hash ^=
        TranspositionTable.mixed((long) cell * cells[cell])
            ^ TranspositionTable.mixed((long) cell * content);
    lead += content - cells[cell];
    cells[cell] = (byte) content;
  }
}
