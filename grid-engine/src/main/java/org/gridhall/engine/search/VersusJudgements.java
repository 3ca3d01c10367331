package org.gridhall.engine.search;

import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.engine.text.Text;

/** Words a move against others from two results for its player: the best move's, and its own. */
final class VersusJudgements {
  /** Estimates closer than this differ by the noise of playouts. */
  private static final double NOISE = 0.2;

  /** A loss of this share of a win is a blunder, if it leaves the player behind. */
  private static final double DECISIVE = 0.4;

  private VersusJudgements() {}

  static boolean needsSecondLook(Move played, SearchResult best, SearchResult actual) {
    return !best.proven()
        && !best.line().get(0).equals(played)
        && best.worth() - actual.worth() > NOISE;
  }

  static Judgement of(Move played, int choices, SearchResult best, SearchResult actual) {
    Judgement judged =
        choices == 1
            ? saying(Verdict.BEST, "coach.review.onlyMove")
            : best.proven() && actual.proven()
                ? proven(best, actual)
                : estimated(played, best, actual);
    // Each search flatters the side to move, so where the two may agree, their mean is truer.
    boolean blend = !actual.proven() && judged.better().isEmpty();
    return judged.withStanding(blend ? (best.worth() + actual.worth()) / 2 : actual.worth());
  }

  private static Judgement proven(SearchResult best, SearchResult actual) {
    if (actual.worth() < best.worth()) {
      String fromWin =
          actual.worth() < Goal.EVEN ? "coach.review.winToLoss" : "coach.review.winToDraw";
      return saying(Verdict.BLUNDER, best.worth() > Goal.EVEN ? fromWin : "coach.review.drawToLoss")
          .withBetter(best.line().get(0));
    }
    if (actual.worth() < Goal.EVEN) {
      return saying(Verdict.GOOD, "coach.review.alreadyLost");
    }
    return saying(
        Verdict.BEST,
        actual.worth() > Goal.EVEN ? "coach.review.keepsWin" : "coach.review.keepsDraw");
  }

  private static Judgement estimated(Move played, SearchResult best, SearchResult actual) {
    Move better = best.line().get(0);
    double loss = best.worth() - actual.worth();
    if (actual.proven() && actual.worth() > Goal.EVEN) {
      return saying(Verdict.BEST, "coach.review.forcesWin");
    }
    if (better.equals(played)) {
      return saying(Verdict.BEST, "coach.review.noBetter");
    }
    if (loss <= NOISE) {
      return saying(Verdict.GOOD, "coach.review.asGood");
    }
    boolean lost = actual.proven() && actual.worth() < Goal.EVEN;
    boolean turnsTheGame = loss > DECISIVE && actual.worth() < Goal.EVEN;
    return saying(
            turnsTheGame ? Verdict.BLUNDER : Verdict.MISTAKE,
            lost ? "coach.review.allowsWin" : "coach.review.worse")
        .withBetter(better);
  }

  private static Judgement saying(Verdict verdict, String key) {
    return Judgement.of(verdict, Text.of(key));
  }
}
