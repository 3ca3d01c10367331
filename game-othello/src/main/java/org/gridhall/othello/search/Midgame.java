package org.gridhall.othello.search;

import static org.gridhall.othello.search.TranspositionTable.INFINITY;
import static org.gridhall.othello.search.TranspositionTable.NO_MOVE;

import java.util.function.Consumer;
import org.gridhall.core.Budget;

/** One thread's principal-variation search of 8 by 8 to a depth, in eighths of a disc. */
public final class Midgame {
  // From which depth each technique repays its cost.
  private static final int TABLE_DEPTH = 3;
  private static final int CLOCK_DEPTH = 4;
  private static final int SHARED_DEPTH = 6;
  private static final int REDUCED_DEPTH = 4;

  /** So many moves are searched in full before any is reduced. */
  private static final int EARLY_MOVES = 2;

  /** A reduced search must fall short by this much. */
  private static final int REDUCTION_MARGIN = 2 * Weights.DISC;

  /** The score is first sought this near to that of the last depth. */
  private static final int WINDOW = 2 * Weights.DISC;

  // When moves are ordered: what each reply counts, and how far behind the score stops mattering.
  private static final int PER_REPLY = -6;
  private static final int HOPELESS = 8 * Weights.DISC;

  private final Evaluation evaluation;
  private final TranspositionTable table;
  private final BusyPositions busy;
  private final Budget budget;
  private final MoveList[] lists = MoveList.byEmpties();

  /** By empty squares, the move that last cut off a search near the leaves, as a bit. */
  private final long[] killers = new long[Bitboard.SQUARES + 1];

  private int bestSquare;

  /** Makes a search with a small table of its own, whose results therefore repeat. */
  public Midgame(Weights weights, Budget budget) {
    this(weights, new TranspositionTable(14), new BusyPositions(), budget);
  }

  Midgame(Weights weights, TranspositionTable table, BusyPositions busy, Budget budget) {
    this.evaluation = new Evaluation(weights);
    this.table = table;
    this.busy = busy;
    this.budget = budget;
  }

  /** Searches a position that has a move, at least one ply deep. */
  public ScoredMove pick(long own, long other, int depth) {
    evaluation.set(own, other);
    int remembered = TranspositionTable.move(table.find(key(own, other)));
    int score =
        expand(own, other, Bitboard.moves(own, other), depth, -INFINITY, INFINITY, remembered);
    return new ScoredMove(bestSquare, score);
  }

  /**
   * Picks among some moves, starting from what a shallower search found.
   *
   * @param better hears of each move that overtakes the likely one, in case time runs out
   */
  ScoredMove pick(
      long own, long other, long among, int depth, ScoredMove likely, Consumer<ScoredMove> better) {
    evaluation.set(own, other);
    MoveList moves = new MoveList();
    moves.fill(own, other, among, likely.square());
    rank(moves, depth, -INFINITY);
    moves.select(0);
    int low = likely.score() - WINDOW;
    int high = likely.score() + WINDOW;
    int first = after(moves, 0, depth, low, high);
    if (first <= low || first >= high) {
      first = after(moves, 0, depth, -INFINITY, INFINITY);
    }
    ScoredMove best = new ScoredMove(moves.square(0), first);
    for (int i = 1; i < moves.size(); i++) {
      moves.selectFree(i, busy);
      if (after(moves, i, depth, best.score(), best.score() + 1) > best.score()) {
        int score = after(moves, i, depth, best.score(), INFINITY);
        if (score > best.score()) {
          best = new ScoredMove(moves.square(i), score);
          better.accept(best);
        }
      }
      busy.release(moves.nextKey(i));
    }
    return best;
  }

  /** Returns the solver that orders its moves by this search, and shares its table. */
  public Endgame endgame(Confidence confidence) {
    return new Endgame(this, confidence, table, busy, budget);
  }

  /** Scores any position. */
  public int score(long own, long other, int depth) {
    evaluation.set(own, other);
    return search(own, other, depth, -INFINITY, INFINITY);
  }

  /** Makes a position the one that {@link #search} and {@link #after} start from. */
  void goTo(long own, long other) {
    evaluation.set(own, other);
  }

  /** Scores a move for the side that makes it. The move counts as one ply of the depth. */
  int after(MoveList moves, int index, int depth, int alpha, int beta) {
    long own = moves.nextOwn(index);
    long other = moves.nextOther(index);
    evaluation.play(Bitboard.empties(own, other) + 1, moves.square(index), moves.flips(index));
    return -search(own, other, depth - 1, -beta, -alpha);
  }

  int search(long own, long other, int depth, int alpha, int beta) {
    if (depth == 0) {
      return evaluation.estimate(own, other);
    }
    long moves = Bitboard.moves(own, other);
    if (moves == 0) {
      return pass(own, other, depth, alpha, beta);
    }
    return depth < TABLE_DEPTH
        ? nearLeaves(own, other, moves, depth, alpha, beta)
        : recallOrExpand(own, other, moves, depth, alpha, beta);
  }

  private int pass(long own, long other, int depth, int alpha, int beta) {
    if (Bitboard.moves(/* own= */ other, /* other= */ own) == 0) {
      return Bitboard.margin(own, other) * Weights.DISC;
    }
    int empties = Bitboard.empties(own, other);
    evaluation.pass(empties);
    int score = -search(/* own= */ other, /* other= */ own, depth, -beta, -alpha);
    evaluation.pass(empties);
    return score;
  }

  /** Here a wrong move is refuted sooner than the moves could be ranked. */
  private int nearLeaves(long own, long other, long moves, int depth, int alpha, int beta) {
    int empties = Bitboard.empties(own, other);
    if (beta == alpha + 1 && depth < empties) {
      int estimate = evaluation.estimate(own, other) + depth % 2 * ProbCut.LAST_MOVE_BONUS;
      int doubt = ProbCut.midgameMargin(empties);
      if (estimate - doubt >= beta || estimate + doubt <= alpha) {
        return estimate >= beta ? beta : alpha;
      }
    }
    int best = -INFINITY;
    long left = moves;
    long move = killers[empties] & moves;
    do {
      move = move == 0 ? Long.lowestOneBit(left) : move;
      int square = Long.numberOfTrailingZeros(move);
      long flips = Bitboard.flips(own, other, square);
      evaluation.play(empties, square, flips);
      long nextOwn = other ^ flips;
      long nextOther = own | flips | move;
      int score =
          depth == 1
              ? -evaluation.estimate(nextOwn, nextOther)
              : -search(nextOwn, nextOther, depth - 1, -beta, -Math.max(alpha, best));
      if (score >= beta) {
        killers[empties] = move;
        return score;
      }
      best = Math.max(best, score);
      left ^= move;
      move = 0;
    } while (left != 0);
    return best;
  }

  private int recallOrExpand(long own, long other, long moves, int depth, int alpha, int beta) {
    if (depth >= CLOCK_DEPTH) {
      OutOfTime.check(budget);
    }
    long key = key(own, other);
    long entry = table.find(key);
    if (TranspositionTable.depth(entry) >= depth) {
      if (TranspositionTable.lower(entry) >= beta) {
        return TranspositionTable.lower(entry);
      }
      if (TranspositionTable.upper(entry) <= alpha) {
        return TranspositionTable.upper(entry);
      }
    }
    int empties = Bitboard.empties(own, other);
    if (beta == alpha + 1 && depth < empties) {
      int margin = ProbCut.midgameMargin(empties);
      int side = probe(own, other, ProbCut.midgameDepth(depth), alpha - margin, beta + margin);
      if (side != 0) {
        return side > 0 ? beta : alpha;
      }
    }
    int score = expand(own, other, moves, depth, alpha, beta, TranspositionTable.move(entry));
    table.store(key, depth, alpha, beta, score, bestSquare);
    return score;
  }

  /** Returns 1 if a shallow search reaches the high score, -1 if it stays at the low, or else 0. */
  int probe(long own, long other, int depth, int low, int high) {
    int estimate = evaluation.estimate(own, other);
    int middle = (low + high) / 2;
    if (estimate >= high + ProbCut.OBVIOUS || estimate <= low - ProbCut.OBVIOUS) {
      return estimate > middle ? 1 : -1;
    }
    if (estimate >= middle + Weights.DISC && search(own, other, depth, high - 1, high) >= high) {
      return 1;
    }
    return estimate <= middle - Weights.DISC && search(own, other, depth, low, low + 1) <= low
        ? -1
        : 0;
  }

  private int expand(
      long own, long other, long squares, int depth, int alpha, int beta, int remembered) {
    int empties = Bitboard.empties(own, other);
    MoveList moves = lists[empties];
    moves.fill(own, other, squares, remembered);
    int unranked = moves.firstUnranked();
    int best = -INFINITY;
    int square = NO_MOVE;
    for (int i = 0; i < moves.size() && best < beta; i++) {
      int floor = Math.max(alpha, best);
      if (i == unranked) {
        rank(moves, depth, floor);
      }
      if (depth >= SHARED_DEPTH) {
        moves.selectFree(i, busy);
      } else {
        moves.select(i);
      }
      int score =
          i == 0 || depth == 1
              ? after(moves, i, depth, floor, beta)
              : afterLater(moves, i, depth, floor, beta, depth < empties);
      if (depth >= SHARED_DEPTH) {
        busy.release(moves.nextKey(i));
      }
      if (score > best) {
        best = score;
        square = moves.square(i);
      }
    }
    bestSquare = square;
    return best;
  }

  /** Tries to show cheaply that a later move is no better, and searches it in full if it is. */
  private int afterLater(
      MoveList moves, int index, int depth, int alpha, int beta, boolean mayReduce) {
    if (mayReduce && depth >= REDUCED_DEPTH && index >= EARLY_MOVES) {
      int low = alpha - REDUCTION_MARGIN;
      if (after(moves, index, depth - 2, low, low + 1) <= low) {
        return alpha;
      }
    }
    int score = after(moves, index, depth, alpha, alpha + 1);
    return score > alpha && score < beta ? after(moves, index, depth, alpha, beta) : score;
  }

  private void rank(MoveList moves, int depth, int alpha) {
    int from = moves.firstUnranked();
    int hopeless = Math.max(-INFINITY, alpha - HOPELESS);
    for (int i = from; depth > 1 && moves.size() - from > 1 && i < moves.size(); i++) {
      int replies = Long.bitCount(Bitboard.moves(moves.nextOwn(i), moves.nextOther(i)));
      int score = after(moves, i, (depth + 2) / 4, hopeless, INFINITY);
      moves.rank(i, score + PER_REPLY * replies);
    }
  }

  /** Differs from the solver's key, since estimates must never pass for its proofs. */
  static long key(long own, long other) {
    return TranspositionTable.key(~own, other);
  }
}
