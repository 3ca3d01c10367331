package org.gridhall.checkers;

import java.util.List;
import java.util.Optional;
import org.gridhall.checkers.MoveFeatures.Remark;
import org.gridhall.checkers.ReviewSearch.Comparison;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Phrase;

/** Turns the comparison of a played move with the best one into a verdict and its reason. */
final class CheckersReviewer {
  // In hundredths of a man. Smaller differences are often the search's own error.
  private static final int MISTAKE = 40;
  private static final int BLUNDER = 60;
  private static final int CLEAR_LEAD = 60;

  /** A loss that moves the standing less than this came in a game that was already decided. */
  private static final double LEAST_DROP = 0.1;

  private final Position position;
  private final SearchResult best;
  private final SearchResult played;
  private final int loss;
  private final boolean hurried;
  private final Phrase mover;

  CheckersReviewer(Position position, Comparison comparison) {
    this.position = position;
    this.best = comparison.best();
    this.played = comparison.played();
    this.loss = comparison.loss();
    this.hurried = comparison.hurried();
    this.mover = position.mover().title();
  }

  Judgement judge() {
    return inWords().withStanding(played.standing());
  }

  private Judgement inWords() {
    ExpectedLine line = new ExpectedLine(position, played);
    if (position.moves().size() == 1) {
      String only = Routes.isJump(line.first()) ? "review.onlyCapture" : "review.onlyMove";
      return Judgement.of(Verdict.BEST, withProof(Messages.get(only)));
    }
    if (hurried) {
      return Judgement.of(Verdict.GOOD, Messages.get("noTime"));
    }
    MoveFeatures features = new MoveFeatures(line);
    if (loss == 0) {
      Remark merit = features.merit();
      return Judgement.of(Verdict.BEST, withProof(merit.aboutThis())).restingOn(merit.cells());
    }
    ExpectedLine better = new ExpectedLine(position, best);
    String rival = Routes.text(better.first());
    if (loss < MISTAKE || best.standing() - played.standing() < LEAST_DROP) {
      return Judgement.of(Verdict.GOOD, withProof(harmless(rival)));
    }
    boolean turns = loss >= BLUNDER && leader(played.score()) < leader(best.score());
    Optional<Remark> fault = features.faultBeside(better);
    Phrase text =
        Phrase.sentences(
            withProof(fault.map(Remark::aboutThis).orElseGet(this::change)), advice(better, rival));
    return Judgement.of(turns ? Verdict.BLUNDER : Verdict.MISTAKE, text)
        .withBetter(better.first())
        .restingOn(fault.map(Remark::cells).orElse(List.of()));
  }

  private Phrase advice(ExpectedLine better, String rival) {
    if (best.isProven()) {
      return Messages.get(best.isDraw() ? "review.betterDraws" : "review.betterWins", rival);
    }
    return Phrase.sentences(
        Messages.get("review.better", rival), new MoveFeatures(better).merit().aboutIt());
  }

  private Phrase harmless(String rival) {
    return loss < MISTAKE
        ? Messages.get("review.asGood", rival)
        : Messages.get("review.decided", rival, mover, played.score() > 0);
  }

  private Phrase change() {
    int was = leader(best.score());
    int is = leader(played.score());
    return was == is
        ? Messages.get("review.worse", mover)
        : Messages.get("review.turns", mover, was > 0, is < 0);
  }

  private Phrase withProof(Phrase verdict) {
    if (!played.isDecisive()) {
      return verdict;
    }
    Side winner = played.score() > 0 ? position.mover() : position.mover().other();
    return Phrase.sentences(
        verdict,
        Messages.get(played.winsAtOnce() ? "review.won" : "review.forcedWin", winner.title()));
  }

  /** Returns 1 for a clear lead, -1 for the other side's, and 0 for a close game. */
  private static int leader(int score) {
    return Math.abs(score) < CLEAR_LEAD ? 0 : Integer.signum(score);
  }
}
