package org.gridhall.othello.search;

import java.util.Arrays;
import org.gridhall.core.Budget;

/** One thread's alpha-beta search of a board of any size. It knows when it has guessed nothing. */
final class GridSearch {
  /** Bounds the recursion. */
  static final int DEEPEST = 64;

  /** From this depth, a thread puts off the moves that another is searching. */
  static final int SHARED_DEPTH = 3;

  /** The depth at which the table keeps results that rest on no estimate. */
  private static final int SOLVED = 255;

  private static final int ORDERED_DEPTH = 3;
  private static final int CELL_BITS = 16;

  private final Grid grid;
  private final GridEvaluation estimate;
  private final TranspositionTable table;
  private final BusyPositions busy;
  private final Budget budget;
  private final int[] found;
  private long guesses;
  private int bestCell;

  GridSearch(Grid grid, TranspositionTable table, BusyPositions busy, Budget budget) {
    this.grid = grid;
    this.estimate = new GridEvaluation(grid);
    this.table = table;
    this.busy = busy;
    this.budget = budget;
    this.found = new int[grid.empties()];
  }

  /** Places a final margin beyond all estimates: any win is better than any hope. */
  private static int scoreOf(int margin) {
    return margin + Integer.signum(margin) * GridEvaluation.LIMIT;
  }

  static int marginOf(int score) {
    return score - Integer.signum(score) * GridEvaluation.LIMIT;
  }

  /** Returns whether every line so far was followed to the end of the game. */
  boolean isExact() {
    return guesses == 0;
  }

  /** Picks among some cells, and tries the likely one first. */
  ScoredMove pick(int[] among, int depth, int likely) {
    int score =
        expand(
            Grid.OWN,
            among,
            depth,
            -TranspositionTable.INFINITY,
            TranspositionTable.INFINITY,
            likely);
    return new ScoredMove(grid.squareOf(bestCell), score);
  }

  /** Scores a move for the side that makes it. The move counts as one ply of the depth. */
  int after(int cell, int side, int depth, int alpha, int beta) {
    OutOfTime.check(budget);
    grid.play(cell, side);
    try {
      return -search(-side, depth - 1, -beta, -alpha);
    } finally {
      grid.undo(cell);
    }
  }

  private int search(int side, int depth, int alpha, int beta) {
    long entry = depth > 1 ? table.find(grid.key(side)) : TranspositionTable.UNKNOWN;
    if (TranspositionTable.depth(entry) >= depth
        && (TranspositionTable.lower(entry) >= beta || TranspositionTable.upper(entry) <= alpha)) {
      guesses += TranspositionTable.depth(entry) == SOLVED ? 0 : 1;
      return TranspositionTable.lower(entry) >= beta
          ? TranspositionTable.lower(entry)
          : TranspositionTable.upper(entry);
    }
    int count = grid.moves(side, found);
    if (count == 0) {
      return estimate.mobility(-side) == 0
          ? scoreOf(grid.margin(side))
          : -search(-side, depth, -beta, -alpha);
    }
    if (depth == 0) {
      guesses++;
      return estimate.of(side, count);
    }
    long guessesBefore = guesses;
    int[] moves = Arrays.copyOf(found, count);
    int score = expand(side, moves, depth, alpha, beta, TranspositionTable.move(entry));
    if (depth > 1) {
      int worth = guesses == guessesBefore ? SOLVED : depth;
      table.store(grid.key(side), worth, alpha, beta, score, bestCell);
    }
    return score;
  }

  private int expand(int side, int[] moves, int depth, int alpha, int beta, int remembered) {
    order(side, moves, depth, remembered);
    int best = -TranspositionTable.INFINITY;
    int cell = TranspositionTable.NO_MOVE;
    int putOff = 0;
    for (int i = 0; i < moves.length && best < beta; i++) {
      putOff += depth >= SHARED_DEPTH ? claimFree(side, moves, i, putOff) : 0;
      int floor = Math.max(alpha, best);
      int ceiling = i == 0 || depth == 1 ? beta : floor + 1;
      int score = after(moves[i], side, depth, floor, ceiling);
      if (score >= ceiling && score < beta) {
        score = after(moves[i], side, depth, floor, beta);
      }
      if (depth >= SHARED_DEPTH) {
        busy.release(claim(side, moves[i]));
      }
      if (score > best) {
        best = score;
        cell = moves[i];
      }
    }
    bestCell = cell;
    return best;
  }

  /**
   * Claims the move at an index, after sending those that are taken to the back, and counts them.
   * All threads search the first move, which mostly cuts off, and no move is put off twice.
   */
  private int claimFree(int side, int[] moves, int index, int putOff) {
    int sent = 0;
    while (!busy.claim(claim(side, moves[index]))
        && index > 0
        && index + putOff + sent < moves.length) {
      int taken = moves[index];
      System.arraycopy(moves, index + 1, moves, index, moves.length - index - 1);
      moves[moves.length - 1] = taken;
      sent++;
    }
    return sent;
  }

  private long claim(int side, int cell) {
    return TranspositionTable.key(grid.key(side), cell);
  }

  /** Sorts by a key packed above each cell. */
  private void order(int side, int[] moves, int depth, int remembered) {
    for (int i = 0; i < moves.length; i++) {
      int key = 0;
      if (moves[i] == remembered) {
        key = Short.MIN_VALUE;
      } else if (depth >= ORDERED_DEPTH && moves.length > 1) {
        OutOfTime.check(budget);
        grid.play(moves[i], side);
        key = Math.min(Short.MAX_VALUE, estimate.roughly(-side));
        grid.undo(moves[i]);
      }
      moves[i] |= key << CELL_BITS;
    }
    Arrays.sort(moves);
    for (int i = 0; i < moves.length; i++) {
      moves[i] &= (1 << CELL_BITS) - 1;
    }
  }
}
