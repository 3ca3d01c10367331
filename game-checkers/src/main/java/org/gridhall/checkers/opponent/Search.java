package org.gridhall.checkers.opponent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * One thread's principal variation search. It looks less far at unlikely moves but leaves none out
 * of a loss, so a decisive score is a proof.
 */
public final class Search {
  private static final int DEEPEST = 90;
  private static final int NODES_BETWEEN_CHECKS = 1024;
  private static final int UNKNOWN = Integer.MIN_VALUE;

  // The margins were chosen by matches at 12,000 positions a move.

  /** Up to this depth, an evaluation that clears the window by a margin settles a position. */
  private static final int FUTILITY_DEPTH = 3;

  private static final int FUTILITY_MARGIN = 10;
  private static final int FUTILITY_MARGIN_PER_PLY = 10;

  /** From this depth, a search of half the depth that clears it by a margin does (ProbCut). */
  private static final int PROBCUT_DEPTH = 4;

  private static final int PROBCUT_MARGIN = 10;

  /** How far a win is followed. */
  enum Goal {
    /** Into the endgame tables. */
    TABLES,
    /** To the end of the game. */
    END
  }

  private final Goal goal;
  private final Evaluation evaluation;
  private final TranspositionTable table;
  private final MoveOrder order = new MoveOrder();

  /** The best line from each height, ended by {@link Ply#NONE}. */
  private final long[][] lines = new long[SearchPath.LONGEST + 1][SearchPath.LONGEST + 1];

  // The present search.
  private Pieces root = Pieces.START;
  private SearchPath path = new SearchPath(new PositionHistory(List.of(root)));
  private BooleanSupplier mustStop = () -> true;
  private SearchResult found = new SearchResult(List.of(), 0, 0);
  private long nodes;
  private boolean stopped;

  /** Makes a search with a table of its own, of two to the power of so many buckets. */
  public Search(Network network, int tableBits) {
    this(network, new TranspositionTable(tableBits), Goal.TABLES);
  }

  Search(Network network, TranspositionTable table, Goal goal) {
    this.goal = goal;
    this.evaluation = new Evaluation(network);
    this.table = table;
  }

  /** Deepens until a depth ends with so many positions seen, so that the answer is repeatable. */
  public SearchResult run(PositionHistory game, List<Long> moves, int leastNodes) {
    table.age();
    return deepen(game, moves, 1, () -> false, best -> nodes >= leastNodes || best.isDecisive());
  }

  /** Finds the best of some legal moves, deeper and deeper until that is enough or it must stop. */
  SearchResult deepen(
      PositionHistory game,
      List<Long> candidates,
      int firstDepth,
      BooleanSupplier stop,
      Predicate<SearchResult> enough) {
    root = game.now();
    path = new SearchPath(game);
    mustStop = stop;
    found = new SearchResult(List.of(candidates.get(0)), 0, 0);
    nodes = 0;
    stopped = false;
    List<Long> moves = new ArrayList<>(candidates);
    for (int depth = firstDepth; depth <= DEEPEST && !stopped; depth++) {
      searchRoot(moves, depth);
      if (enough.test(found)) {
        break;
      }
    }
    return found;
  }

  void clearTable() {
    table.clear();
  }

  long nodes() {
    return nodes;
  }

  /** Moves each new best move to the front. A round that is cut short still counts its finds. */
  private void searchRoot(List<Long> moves, int depth) {
    SearchResult earlier = found;
    int best = -Score.WIN;
    for (int tried = 0; tried < moves.size(); tried++) {
      long ply = moves.get(tried);
      Pieces next = path.play(root, ply, 0);
      int score =
          tried == 0
              ? -search(next, depth - 1, 1, -Score.WIN, Score.WIN)
              : searchLater(next, depth - 1, 0, 1, best, Score.WIN);
      if (stopped) {
        // A loss is proven only once every move has been tried.
        found = best < 0 && Score.isDecisive(best) ? earlier : found;
        return;
      }
      if (score > best) {
        best = score;
        extendLine(0, ply);
        found = new SearchResult(bestLine(), score, depth);
        moves.add(0, moves.remove(tried));
      }
    }
  }

  private int search(Pieces pieces, int depth, int height, int alpha, int beta) {
    lines[height][0] = Ply.NONE;
    if (++nodes % NODES_BETWEEN_CHECKS == 0 && mustStop.getAsBoolean()) {
      stopped = true;
    }
    boolean captures = pieces.mustCapture();
    if (!captures && !pieces.canStep()) {
      return Score.lossAt(height);
    }
    if (stopped || path.isDrawn(height)) {
      return 0;
    }
    int known = captures ? UNKNOWN : lookUp(pieces, height);
    if (known != UNKNOWN) {
      return known;
    }
    // At the horizon, a side under threat gets one more ply to show that it can escape.
    boolean settled = !captures && (depth < 0 || (depth == 0 && !pieces.isThreatened()));
    if (settled || height == SearchPath.LONGEST) {
      return evaluation.score(pieces, height, path.pliesLeft(height));
    }
    return searchOrRecall(pieces, depth, height, alpha, beta);
  }

  /** Kings' steps use up the 40 moves, so only after other moves is a win of the tables sure. */
  private int lookUp(Pieces pieces, int height) {
    if (!EndgameTables.cover(pieces)) {
      return UNKNOWN;
    }
    int result = EndgameTables.result(pieces);
    boolean sure = path.pliesLeft(height) == PositionHistory.DRAWING_PLIES;
    return result == 0 || (sure && goal == Goal.TABLES)
        ? result * (Score.TABLE_WIN - height)
        : UNKNOWN;
  }

  /** The best line is always searched, so that it is whole; elsewhere a bound will do. */
  private int searchOrRecall(Pieces pieces, int depth, int height, int alpha, int beta) {
    long entry = depth > 0 ? table.find(path.key(height)) : TranspositionTable.MISSING;
    if (beta - alpha == 1) {
      int known = recall(entry, depth, height, beta);
      if (known == UNKNOWN) {
        known = prune(pieces, depth, height, beta);
      }
      if (known != UNKNOWN) {
        return known;
      }
    }
    int remembered = entry == TranspositionTable.MISSING ? -1 : TranspositionTable.move(entry);
    return searchMoves(pieces, depth, height, alpha, beta, remembered);
  }

  private int searchMoves(
      Pieces pieces, int depth, int height, int alpha, int beta, int remembered) {
    int count = order.list(pieces, height, remembered);
    int nextDepth = count == 1 && depth > 0 ? depth : depth - 1;
    int best = -Score.WIN;
    int bestPlace = 0;
    for (int tried = 0; tried < count && best < beta; tried++) {
      int place = order.next(height, count);
      long ply = order.ply(height, place);
      Pieces next = path.play(pieces, ply, height);
      int score =
          tried == 0
              ? -search(next, nextDepth, height + 1, -beta, -alpha)
              : searchLater(
                  next,
                  nextDepth,
                  reduction(ply, depth, tried),
                  height + 1,
                  Math.max(alpha, best),
                  beta);
      if (score > best) {
        best = score;
        bestPlace = score > alpha || tried == 0 ? place : bestPlace;
        if (beta - alpha > 1) {
          extendLine(height, ply);
        }
      }
    }
    if (depth > 0 && !stopped) {
      if (best >= beta) {
        order.credit(height, count, bestPlace, depth);
      }
      table.store(
          path.key(height),
          Score.delayed(best, -height),
          bounds(best, alpha, beta),
          depth,
          bestPlace);
    }
    return best;
  }

  /** Scores a move that is expected to be no better than alpha, cheaply unless it is. */
  private int searchLater(Pieces next, int depth, int reduction, int height, int alpha, int beta) {
    int score = -search(next, depth - reduction, height, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0) {
      score = -search(next, depth, height, -alpha - 1, -alpha);
    }
    return score > alpha && score < beta ? -search(next, depth, height, -beta, -alpha) : score;
  }

  /** Returns a stored score if it tells on which side of beta the position lies. */
  private int recall(long entry, int depth, int height, int beta) {
    int stored = TranspositionTable.score(entry);
    int score = Score.delayed(stored, height);
    if (!TranspositionTable.has(
        entry, score >= beta ? TranspositionTable.AT_LEAST : TranspositionTable.AT_MOST)) {
      return UNKNOWN;
    }
    boolean decisive = Score.isDecisive(stored);
    boolean deepEnough =
        TranspositionTable.depth(entry) >= depth || (decisive && (score > 0) == (score >= beta));
    // The entry may come from a path that had more plies left before the draw.
    int pliesNeeded = decisive ? Score.plies(stored) : depth;
    return deepEnough && pliesNeeded <= path.pliesLeft(height) ? score : UNKNOWN;
  }

  /** Returns a score if the position is so good that a full search would hardly fall below beta. */
  private int prune(Pieces pieces, int depth, int height, int beta) {
    if (depth <= 0 || Score.isDecisive(beta) || pieces.mustCapture()) {
      return UNKNOWN;
    }
    int surplus = evaluation.score(pieces, height, path.pliesLeft(height)) - beta;
    if (depth <= FUTILITY_DEPTH
        && surplus >= FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * depth
        && !pieces.isThreatened()) {
      return beta + surplus;
    }
    if (depth < PROBCUT_DEPTH || surplus < 0) {
      return UNKNOWN;
    }
    int raised = beta + PROBCUT_MARGIN + depth;
    int score = search(pieces, depth / 2, height, raised - 1, raised);
    if (score < raised) {
      return UNKNOWN;
    }
    return Score.isDecisive(score) ? score : beta;
  }

  private void extendLine(int height, long ply) {
    lines[height][0] = ply;
    System.arraycopy(lines[height + 1], 0, lines[height], 1, SearchPath.LONGEST - height);
  }

  private List<Long> bestLine() {
    List<Long> line = new ArrayList<>();
    for (int height = 0; lines[0][height] != Ply.NONE; height++) {
      line.add(lines[0][height]);
    }
    return line;
  }

  private static int reduction(long ply, int depth, int tried) {
    if (depth < 3 || tried < 2 || Ply.captured(ply) != 0) {
      return 0;
    }
    return depth > 5 && tried > 4 ? 2 : 1;
  }

  private static int bounds(int score, int alpha, int beta) {
    return (score > alpha ? TranspositionTable.AT_LEAST : 0)
        | (score < beta ? TranspositionTable.AT_MOST : 0);
  }
}
