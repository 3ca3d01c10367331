package org.gridhall.checkers;

import java.util.List;
import org.gridhall.checkers.opponent.Engine;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Budget;
import org.gridhall.core.PlayedMove;
import org.jspecify.annotations.Nullable;

/**
 * Gives each position of a game one value, from the last to the first. A played move is worth what
 * the position after it was found to be worth, so only the other moves are searched.
 */
final class ReviewSearch {
  // The search stops at the first depth, unless the played move loses about a quarter of a man.
  private static final int USUAL_DEPTH = 14;
  private static final int SUSPECT_DEPTH = 24;
  private static final int SUSPECT_LOSS = 25;

  /** A move that is better by no more than this is not known to be better. */
  private static final int NOISE = 4;

  /** The position that was valued last, and its value. */
  private @Nullable Position valued;

  private @Nullable SearchResult value;

  /**
   * A move that was played, beside the best one.
   *
   * @param best the value of the position before the move; the played move's, if none is better
   * @param hurried whether there was no time to look at the other moves
   */
  record Comparison(SearchResult best, SearchResult played, boolean hurried) {
    int loss() {
      return best.score() - played.score();
    }
  }

  Comparison compare(Engine engine, PlayedMove<Position> move, Budget budget) {
    PositionHistory game = Bitboards.history(move.before()).withRepeatsOnly();
    long ply = Bitboards.ply(move.before().mover(), move.move());
    engine.age();
    SearchResult played =
        value != null && move.after().equals(valued)
            ? value.precededBy(ply)
            : engine.best(
                game, List.of(ply), budget.share(0.5), found -> isDeep(found, USUAL_DEPTH));
    List<Long> others = game.now().moves().stream().filter(other -> other != ply).toList();
    SearchResult rival =
        others.isEmpty()
            ? played
            : engine.best(game, others, budget, found -> isDeep(found, depthFor(found, played)));
    boolean hurried = !isDeep(rival, 2) || !isDeep(played, 2);
    value = rival.score() > played.score() + NOISE && isDeep(rival, 2) ? rival : played;
    valued = move.before();
    return new Comparison(value, played, hurried);
  }

  private static int depthFor(SearchResult rival, SearchResult played) {
    return rival.score() - played.score() >= SUSPECT_LOSS ? SUSPECT_DEPTH : USUAL_DEPTH;
  }

  private static boolean isDeep(SearchResult found, int depth) {
    return found.isProven() || found.depth() >= depth;
  }
}
