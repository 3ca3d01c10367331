package org.gridhall.samegame;

import java.util.List;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.PlayedMove;
import org.gridhall.samegame.solver.Line;
import org.gridhall.samegame.solver.MutableBoard;
import org.gridhall.samegame.solver.Scoring;
import org.gridhall.samegame.solver.SearchResult;
import org.gridhall.samegame.solver.Solver;

/**
 * Judges a game's moves in order, by the best final score found before and after each. Every search
 * starts from what the player went on to do, and so finds at least that.
 */
final class SameGameReviewer {
  /** A loss that counts: at least so many points, and this share of what was still to be won. */
  private record Threshold(int points, double share) {
    boolean isMetBy(int loss, SearchResult before) {
      return loss >= Math.max(points, share * before.line().gain());
    }
  }

  private static final Threshold PROVEN_MISTAKE = new Threshold(20, 0.03);
  private static final Threshold LIKELY_MISTAKE = new Threshold(100, 0.12);
  private static final Threshold BLUNDER = new Threshold(300, 1.0 / 3);

  /** Keeps the graph steady when the best score is near or below zero. */
  private static final double LEAST_SCALE = 100;

  private final Planner planner = new Planner();
  private int peak = Integer.MIN_VALUE;

  Judgement judge(PlayedMove<Position> played, Budget budget) {
    List<Cell> rest = played.restOfGame().stream().map(Move::cell).toList();
    MutableBoard start = played.before().mutableBoard();
    SearchResult before =
        planner.recall(start).orElseGet(() -> planner.improve(start, rest, budget.share(0.4)));
    MutableBoard board = played.after().mutableBoard();
    SearchResult after = planner.improve(board, rest.subList(1, rest.size()), budget.share(0.5));
    int could = played.before().points() + before.line().gain();
    int shownLoss = could - finalScore(played, after);
    if (!after.proven() && LIKELY_MISTAKE.isMetBy(shownLoss, before)) {
      // One lucky search is no evidence. Both moves get a second one, the other from scratch.
      after =
          planner.improve(board, List.of(), budget.share(0.5).withSeed(budget.dice().nextLong()));
      shownLoss = Math.min(could, secondOpinion(played.before(), before, budget));
      shownLoss -= finalScore(played, after);
    }
    int can = finalScore(played, after);
    peak = Math.max(peak, Math.max(could, can));
    double standing = Math.max(0, 1 - (peak - can) / Math.max(LEAST_SCALE, peak));
    if (can >= could) {
      return Judgement.of(Verdict.BEST, SameGameHintTexts.best(played.after(), before, after))
          .withStanding(standing);
    }
    return shortfall(played, before, after, shownLoss).withStanding(standing);
  }

  private static Judgement shortfall(
      PlayedMove<Position> played, SearchResult before, SearchResult after, int shownLoss) {
    boolean lostClearing = before.line().clears() && !after.line().clears();
    boolean ruinedClearing = lostClearing && after.isUnclearable();
    Threshold mistake = after.proven() ? PROVEN_MISTAKE : LIKELY_MISTAKE;
    if (!ruinedClearing && !mistake.isMetBy(shownLoss, before)) {
      Judgement good = Judgement.of(Verdict.GOOD, SameGameHintTexts.good(played, before, after));
      return after.proven() ? good.withBetter(firstMove(before)) : good;
    }
    // That no clearing was found does not prove that there is none.
    int doubtful = lostClearing && !after.proven() ? Scoring.CLEARING_BONUS : 0;
    boolean blunder = ruinedClearing || BLUNDER.isMetBy(shownLoss - doubtful, before);
    return Judgement.of(
            blunder ? Verdict.BLUNDER : Verdict.MISTAKE,
            SameGameHintTexts.fault(played, before, after))
        .withBetter(firstMove(before))
        .restingOn(played.before().groupAt(played.move().cell()));
  }

  /** Returns the final score that a new search finds after the move that seemed better. */
  private static int secondOpinion(Position position, SearchResult found, Budget budget) {
    Position next = position.without(firstMove(found).cell());
    Line line = Solver.search(next.mutableBoard(), List.of(), budget, Planner.BYTES).line();
    return next.points() + line.gain();
  }

  private static int finalScore(PlayedMove<Position> played, SearchResult after) {
    return played.after().points() + after.line().gain();
  }

  private static Move firstMove(SearchResult found) {
    return Move.of(found.line().steps().get(0).cell());
  }
}
