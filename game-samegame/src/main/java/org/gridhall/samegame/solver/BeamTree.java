package org.gridhall.samegame.solver;

import java.util.Arrays;

/**
 * The boards that a beam has expanded, each with its origin: its parent node and the move from
 * there, packed in a {@code long}. Most moves take few tiles, so only the latest boards are kept,
 * and an older one is played again from the first.
 */
final class BeamTree {
  static final int NO_NODE = -1;

  /** The origin of the first board. */
  static final long ROOT = origin(NO_NODE, 0);

  /** For how many layers the boards are kept. */
  private static final int KEPT_LAYERS = 10;

  private static final int PAGE_BITS = 12;
  private static final int PAGE = 1 << PAGE_BITS;

  private final int boardSize;
  private final long[] first;
  private final int kept;

  // Pages are made as they fill, so that a beam that is stopped at once has not paid for them.
  private final long[][] origins;
  private final long[][] boards;

  private final int[] path;
  private int size;

  /** Makes room for a beam so wide from a board with so many tiles. */
  BeamTree(BitBoard start, int tiles, int width) {
    boardSize = start.size();
    first = new long[boardSize];
    start.save(first, 0);
    kept = KEPT_LAYERS * width;
    origins = new long[tiles * width / PAGE + 1][];
    boards = new long[kept / PAGE + 1][];
    path = new int[tiles];
  }

  static long bytesPerWidth(BitBoard start, int tiles) {
    return Long.BYTES * (tiles + (long) KEPT_LAYERS * start.size());
  }

  static long origin(int parent, int move) {
    return ((long) parent << Integer.SIZE) | move;
  }

  static int parent(long origin) {
    return (int) (origin >> Integer.SIZE);
  }

  /** Adds a board, and returns its node. */
  int add(BitBoard board, long origin) {
    if (size % PAGE == 0) {
      origins[size / PAGE] = new long[PAGE];
      if (size < kept) {
        boards[size / PAGE] = new long[Math.min(PAGE, kept - size) * boardSize];
      }
    }
    origins[size / PAGE][size % PAGE] = origin;
    int slot = size % kept;
    board.save(boards[slot / PAGE], slot % PAGE * boardSize);
    return size++;
  }

  /** Sets a board to where an origin other than the root leads. */
  void reach(long origin, BitBoard board) {
    int parent = parent(origin);
    if (size - parent <= kept) {
      int slot = parent % kept;
      board.load(boards[slot / PAGE], slot % PAGE * boardSize);
    } else {
      board.load(first, 0);
      for (int move : movesTo(parent)) {
        board.play(move);
      }
    }
    board.play((int) origin);
  }

  int[] movesTo(int node) {
    int next = path.length;
    for (long origin = originOf(node); origin != ROOT; origin = originOf(parent(origin))) {
      path[--next] = (int) origin;
    }
    return Arrays.copyOfRange(path, next, path.length);
  }

  private long originOf(int node) {
    return origins[node / PAGE][node % PAGE];
  }
}
