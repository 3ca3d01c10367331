package org.gridhall.othello.search;

import static org.gridhall.othello.search.TranspositionTable.INFINITY;
import static org.gridhall.othello.search.TranspositionTable.NO_MOVE;

import org.gridhall.core.Budget;

/**
 * One thread's search of 8 by 8 to the end of the game, in discs. It is exact, or leaves out lines
 * at some {@link Confidence}. Every search asks only "more than this?".
 */
public final class Endgame {
  // From how many empty squares each technique repays its cost.
  private static final int LOOK_UP_REPLIES_EMPTIES = 13;
  private static final int CLOCK_EMPTIES = 12;
  private static final int SHARED_EMPTIES = 14;

  /** What each reply counts when moves are ordered, beside eighths of a disc. */
  private static final int PER_REPLY = -16;

  /** The search that orders the moves gains a ply for every two empty squares beyond these. */
  private static final int UNSEARCHED_EMPTIES = 14;

  private static final int DEEPEST_ORDERING = 6;

  // How many discs behind the bound, and ahead of it, a move's score stops mattering.
  private static final int HOPELESS = 8;
  private static final int AMPLE = 12;

  private static final int CONFIDENCES = Confidence.values().length;

  private final Midgame midgame;
  private final Confidence confidence;
  private final TranspositionTable table;
  private final BusyPositions busy;
  private final Budget budget;
  private final ShallowEndgame shallow = new ShallowEndgame();
  private final MoveList[] lists = MoveList.byEmpties();
  private int bestSquare;

  Endgame(
      Midgame midgame,
      Confidence confidence,
      TranspositionTable table,
      BusyPositions busy,
      Budget budget) {
    this.midgame = midgame;
    this.confidence = confidence;
    this.table = table;
    this.busy = busy;
    this.budget = budget;
  }

  /** Finds the best of some moves, closing in on its margin from a guess (MTD(f)). */
  public ScoredMove solve(long own, long other, long among, ScoredMove guess) {
    ScoredMove lower = new ScoredMove(guess.square(), -Bitboard.SQUARES - 2);
    int upper = Bitboard.SQUARES;
    // Margins are even.
    int aim = guess.score() & ~1;
    while (lower.score() < upper) {
      aim = Math.max(lower.score() + 2, Math.min(upper, aim));
      ScoredMove tried = reach(own, other, among, aim, lower.square());
      if (tried.score() >= aim) {
        lower = tried;
      } else {
        upper = tried.score();
      }
      aim = tried.score();
    }
    return lower;
  }

  /** Seeks among some moves one that secures a margin. If there is none, the score is less. */
  ScoredMove reach(long own, long other, long among, int margin, int likely) {
    int first =
        likely == NO_MOVE
            ? TranspositionTable.move(table.find(TranspositionTable.key(own, other)))
            : likely;
    int score = expand(own, other, among, margin - 1, first);
    return new ScoredMove(bestSquare, score);
  }

  /** Returns a lower bound on the margin that exceeds alpha, or an upper bound that does not. */
  int test(long own, long other, int alpha) {
    int empties = Bitboard.empties(own, other);
    if (empties <= ShallowEndgame.MOST_EMPTIES) {
      return shallow.test(own, other, Bitboard.moves(own, other), alpha);
    }
    int most = Stability.ceiling(own, other, alpha);
    if (most <= alpha) {
      return most;
    }
    long moves = Bitboard.moves(own, other);
    if (moves == 0) {
      return Bitboard.moves(other, own) == 0
          ? Bitboard.margin(own, other)
          : -test(/* own= */ other, /* other= */ own, -alpha - 1);
    }
    if (empties >= CLOCK_EMPTIES) {
      OutOfTime.check(budget);
    }
    long key = TranspositionTable.key(own, other);
    long entry = table.find(key);
    if (TranspositionTable.depth(entry) >= draft(empties)) {
      if (TranspositionTable.lower(entry) > alpha) {
        return TranspositionTable.lower(entry);
      }
      if (TranspositionTable.upper(entry) <= alpha) {
        return TranspositionTable.upper(entry);
      }
    }
    int side = confidence == Confidence.EXACT ? 0 : predict(own, other, alpha);
    if (side != 0) {
      return side > 0 ? (alpha + 2) & ~1 : alpha & ~1;
    }
    int score = expand(own, other, moves, alpha, TranspositionTable.move(entry));
    table.store(key, draft(empties), alpha, alpha + 1, score, bestSquare);
    return score;
  }

  /** Returns 1 if the margin is very likely above alpha, -1 if very likely not, or else 0. */
  private int predict(long own, long other, int alpha) {
    int empties = Bitboard.empties(own, other);
    int margin = ProbCut.endgameMargin(empties, confidence);
    int bound = (alpha | 1) * Weights.DISC;
    midgame.goTo(own, other);
    return midgame.probe(own, other, ProbCut.endgameDepth(empties), bound - margin, bound + margin);
  }

  /** Returns what the table keeps as the depth: a surer result serves a less sure search too. */
  private int draft(int empties) {
    return empties * CONFIDENCES + confidence.ordinal();
  }

  private int expand(long own, long other, long squares, int alpha, int remembered) {
    int empties = Bitboard.empties(own, other);
    MoveList moves = lists[empties];
    moves.fill(own, other, squares, remembered);
    for (int i = 0; empties >= LOOK_UP_REPLIES_EMPTIES && i < moves.size(); i++) {
      long reply = table.find(moves.nextKey(i));
      if (-TranspositionTable.upper(reply) > alpha
          && TranspositionTable.depth(reply) >= draft(empties - 1)) {
        bestSquare = moves.square(i);
        return -TranspositionTable.upper(reply);
      }
    }
    int unranked = moves.firstUnranked();
    int best = -INFINITY;
    int square = NO_MOVE;
    for (int i = 0; i < moves.size() && best <= alpha; i++) {
      if (i == unranked && moves.size() - i > 1) {
        midgame.goTo(own, other);
        rank(moves, empties, alpha);
      }
      int score = testNext(moves, i, alpha, empties >= SHARED_EMPTIES);
      if (score > best) {
        best = score;
        square = moves.square(i);
      }
    }
    bestSquare = square;
    return best;
  }

  private int testNext(MoveList moves, int index, int alpha, boolean shared) {
    if (shared) {
      moves.selectFree(index, busy);
    } else {
      moves.select(index);
    }
    int score = -test(moves.nextOwn(index), moves.nextOther(index), -alpha - 1);
    if (shared) {
      busy.release(moves.nextKey(index));
    }
    return score;
  }

  /** Fastest first: a good move that leaves few replies has a small proof. */
  private void rank(MoveList moves, int empties, int alpha) {
    // A selective search is smaller, and repays less ordering.
    int size = confidence == Confidence.EXACT ? empties : empties - 3 + confidence.ordinal();
    int depth = Math.max(0, Math.min(DEEPEST_ORDERING, (size - UNSEARCHED_EMPTIES) / 2));
    int hopeless = (alpha - HOPELESS) * Weights.DISC;
    int ample = (alpha + AMPLE) * Weights.DISC;
    for (int i = moves.firstUnranked(); i < moves.size(); i++) {
      long replies = Bitboard.moves(moves.nextOwn(i), moves.nextOther(i));
      int count = Long.bitCount(replies) + Long.bitCount(replies & Bitboard.CORNERS);
      int score = Math.min(ample, midgame.after(moves, i, depth + 1, hopeless, ample));
      moves.rank(i, score + PER_REPLY * count);
    }
  }
}
