package org.gridhall.samegame.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Tile;

/**
 * A board of any size that is played in place, and remembers its moves. A place is a column and a
 * level, which counts the tiles below it.
 */
public final class MutableBoard {
  /** The kind of an empty place. */
  public static final int NONE = -1;

  static final int MOST_KINDS = 26;

  private final Scoring scoring;
  private final int rows;

  /** Column by column from the bottom up, with an empty place or column on every side. */
  private final byte[] kinds;

  private final int stride;
  private final int[] counts;
  private final List<Line.Step> steps;
  private int columns;
  private int tiles;
  private int points;

  /** The places of the group that was lifted last. */
  private final int[] lifted;

  /** Copies a board at rest, given each tile's kind from 0 to 25, or {@link #NONE}. */
  public <T extends Tile> MutableBoard(Board<T> board, ToIntFunction<T> kindOf, Scoring scoring) {
    this.scoring = scoring;
    rows = board.height();
    stride = rows + 1;
    kinds = new byte[(board.width() + 2) * stride];
    counts = new int[MOST_KINDS];
    steps = new ArrayList<>();
    Arrays.fill(kinds, (byte) NONE);
    for (int column = 0; column < board.width(); column++) {
      for (int level = 0; level < rows; level++) {
        int kind = kindOf.applyAsInt(board.at(column, rows - 1 - level));
        if (kind != NONE) {
          kinds[place(column, level)] = (byte) kind;
          counts[kind]++;
          tiles++;
          columns = column + 1;
        }
      }
    }
    lifted = new int[tiles];
  }

  private MutableBoard(MutableBoard other) {
    scoring = other.scoring;
    rows = other.rows;
    stride = other.stride;
    kinds = other.kinds.clone();
    counts = other.counts.clone();
    steps = new ArrayList<>(other.steps);
    columns = other.columns;
    tiles = other.tiles;
    points = other.points;
    lifted = new int[tiles];
  }

  /** Returns a copy on which these moves have been played. */
  public MutableBoard after(List<Cell> moves) {
    MutableBoard copy = new MutableBoard(this);
    moves.forEach(cell -> copy.remove(cell.column(), rows - 1 - cell.row()));
    return copy;
  }

  /** Returns whether another board has the same tiles in the same places, and is scored alike. */
  boolean hasSameTiles(MutableBoard other) {
    return scoring.equals(other.scoring) && rows == other.rows && Arrays.equals(kinds, other.kinds);
  }

  /** Returns how many tiles are left. */
  public int tiles() {
    return tiles;
  }

  /** Returns a kind that is down to one tile, which can never go, or else {@link #NONE}. */
  public int strandedKind() {
    for (int kind = 0; kind < MOST_KINDS; kind++) {
      if (counts[kind] == 1) {
        return kind;
      }
    }
    return NONE;
  }

  Scoring scoring() {
    return scoring;
  }

  int points() {
    return points;
  }

  int columns() {
    return columns;
  }

  int height(int column) {
    int height = 0;
    while (kindAt(column, height) != NONE) {
      height++;
    }
    return height;
  }

  int tallest() {
    int tallest = 0;
    for (int column = 0; column < columns; column++) {
      tallest = Math.max(tallest, height(column));
    }
    return tallest;
  }

  int kindAt(int column, int level) {
    return kinds[place(column, level)];
  }

  int count(int kind) {
    return counts[kind];
  }

  int commonestKind() {
    int commonest = 0;
    for (int kind = 1; kind < MOST_KINDS; kind++) {
      commonest = counts[kind] > counts[commonest] ? kind : commonest;
    }
    return commonest;
  }

  boolean isInGroup(int column, int level) {
    int place = place(column, level);
    int kind = kinds[place];
    return kind != NONE
        && (kinds[place - 1] == kind
            || kinds[place + 1] == kind
            || kinds[place - stride] == kind
            || kinds[place + stride] == kind);
  }

  void remove(int column, int level) {
    if (!isInGroup(column, level)) {
      throw new IllegalArgumentException("No group is on " + cell(place(column, level)));
    }
    int kind = kindAt(column, level);
    int size = lift(kinds, place(column, level));
    int leftmost = column;
    int rightmost = column;
    Cell first = cell(lifted[0]);
    for (int index = 1; index < size; index++) {
      Cell cell = cell(lifted[index]);
      leftmost = Math.min(leftmost, cell.column());
      rightmost = Math.max(rightmost, cell.column());
      first = cell.compareTo(first) < 0 ? cell : first;
    }
    for (int holed = rightmost; holed >= leftmost; holed--) {
      settle(holed);
    }
    counts[kind] -= size;
    tiles -= size;
    points += scoring.worth(size);
    steps.add(new Line.Step(first, kind, size));
  }

  /** Removes the largest group, and returns whether there was one. */
  boolean removeLargest() {
    byte[] unseen = kinds.clone();
    int largest = 1;
    int where = 0;
    for (int place = 0; place < unseen.length; place++) {
      int size = unseen[place] == NONE ? 0 : lift(unseen, place);
      if (size > largest) {
        largest = size;
        where = place;
      }
    }
    if (largest > 1) {
      remove(where / stride - 1, where % stride);
    }
    return largest > 1;
  }

  /** Returns the moves played, once no group is left. */
  Line line() {
    int end =
        tiles == 0 ? Scoring.CLEARING_BONUS : -Arrays.stream(counts).map(scoring::penalty).sum();
    return new Line(List.copyOf(steps), points + end, tiles);
  }

  /** Empties the like places that hang together with one, and returns how many they are. */
  private int lift(byte[] from, int start) {
    byte kind = from[start];
    int[] sides = {-1, 1, -stride, stride};
    from[start] = NONE;
    lifted[0] = start;
    int size = 1;
    for (int next = 0; next < size; next++) {
      for (int side : sides) {
        int neighbour = lifted[next] + side;
        if (from[neighbour] == kind) {
          from[neighbour] = NONE;
          lifted[size++] = neighbour;
        }
      }
    }
    return size;
  }

  /** Lets a column's tiles fall, and closes it if it has none. */
  private void settle(int column) {
    int bottom = place(column, 0);
    int free = bottom;
    for (int place = bottom; place < bottom + rows; place++) {
      byte kind = kinds[place];
      if (kind != NONE) {
        kinds[place] = NONE;
        kinds[free++] = kind;
      }
    }
    if (free == bottom) {
      System.arraycopy(kinds, bottom + stride, kinds, bottom, (columns - column) * stride);
      columns--;
    }
  }

  private int place(int column, int level) {
    return (column + 1) * stride + level;
  }

  private Cell cell(int place) {
    return new Cell(place / stride - 1, rows - 1 - place % stride);
  }
}
