package org.gridhall.engine.search;

import java.util.Optional;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.text.Text;

/** Words the moves of one solo game from the best lines found before and after each. */
final class SoloJudgements {
  /** Without a proof, a line this share of the best score worse may be the search's own miss. */
  private static final double NOISE = 0.15;

  /** Giving up this share of the best score is a blunder. */
  private static final double DECISIVE = 0.35;

  /** What the player went on to score, which no verdict may call out of reach. */
  private final int achieved;

  private int highestScore = 1;

  SoloJudgements(Status end) {
    this.achieved =
        Goal.hasEnded(end) && !end.scores().isEmpty() ? end.scores().get(0) : Integer.MIN_VALUE;
  }

  Optional<Judgement> of(Move played, SearchResult best, SearchResult next) {
    Status endBefore = best.end();
    Status endAfter = next.end();
    if (endBefore == null || endAfter == null) {
      return Optional.empty();
    }
    boolean proven = best.proven() && next.proven();
    Move better = best.line().isEmpty() ? played : best.line().get(0);
    if (!endBefore.scores().isEmpty() && !endAfter.scores().isEmpty()) {
      int after = Math.max(achieved, endAfter.scores().get(0));
      int before = better.equals(played) ? after : endBefore.scores().get(0);
      return Optional.of(byScore(before, after, proven, better));
    }
    if (Goal.wins(endAfter, 0)) {
      int added = next.line().size() + 1 - best.line().size();
      Judgement winnable =
          proven && added > 0
              ? saying(Verdict.GOOD, "coach.review.detour", added).withBetter(better)
              : saying(Verdict.BEST, "coach.review.stillWinnable");
      return Optional.of(winnable.withStanding(1));
    }
    if (!proven) {
      return Optional.empty();
    }
    Judgement lost =
        Goal.wins(endBefore, 0)
            ? saying(Verdict.BLUNDER, "coach.review.losesWin").withBetter(better)
            : saying(Verdict.GOOD, "coach.review.noWinLeft");
    return Optional.of(lost.withStanding(0));
  }

  private Judgement byScore(int before, int after, boolean proven, Move better) {
    highestScore = Math.max(highestScore, Math.max(before, after));
    double loss = ((double) before - after) / highestScore;

    Judgement judged;
    if (loss <= 0) {
      judged =
          saying(
              Verdict.BEST, proven ? "coach.review.bestScore" : "coach.review.foundScore", after);
    } else {
      Verdict harm = loss > DECISIVE ? Verdict.BLUNDER : Verdict.MISTAKE;
      judged =
          saying(
                  proven || loss > NOISE ? harm : Verdict.GOOD,
                  proven ? "coach.review.bestScoreFalls" : "coach.review.foundScoreFalls",
                  before,
                  after)
              .withBetter(better);
    }
    return judged.withStanding(Math.max(0, (double) after / highestScore));
  }

  private static Judgement saying(Verdict verdict, String key, Object... arguments) {
    return Judgement.of(verdict, Text.of(key, arguments));
  }
}
