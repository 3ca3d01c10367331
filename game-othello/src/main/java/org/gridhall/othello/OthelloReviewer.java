package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.othello.MoveFeatures.Remark;
import org.gridhall.othello.search.SearchResult;

/** Turns the comparison of a played move with the best one into a verdict and its reason. */
final class OthelloReviewer {
  // In discs. Smaller differences between estimates are often the search's own error.
  private static final double NOISE = 2.5;
  private static final double MISTAKE = 5;
  private static final double BLUNDER = 10;
  private static final double CLEAR_LEAD = 4;

  /** A loss that moves the standing less than this came in a game that was already decided. */
  private static final double LEAST_DROP = 0.07;

  private final Position position;
  private final Cell cell;
  private final Cell best;
  private final ExpectedMargin played;
  private final ExpectedMargin possible;
  private final Phrase mover;
  private final boolean exact;
  private final double loss;

  /** Takes the cell that was played with its value, and the best of the other moves. */
  OthelloReviewer(Position position, Cell cell, ExpectedMargin played, SearchResult rival) {
    this.position = position;
    this.cell = cell;
    this.best = position.cell(rival.square());
    this.played = played;
    this.possible = played.orBetter(ExpectedMargin.of(rival));
    this.mover = position.mover().side();
    this.exact = possible.exact();
    this.loss = possible.discs() - played.discs();
  }

  Judgement judge() {
    if (!exact && possible.depth() <= 1) {
      return Judgement.of(Verdict.GOOD, Messages.get("noTime"));
    }
    MoveFeatures features = new MoveFeatures(position, cell);
    Verdict verdict = verdict();
    if (verdict == Verdict.BEST) {
      Remark merit = features.merit(/* toPlayer= */ false);
      Phrase praise = merit.about(Messages.get("subject.this"));
      return Judgement.of(verdict, exact ? Phrase.sentences(praise, provenResult()) : praise)
          .restingOn(merit.cells());
    }
    if (!exact && loss < NOISE) {
      return Judgement.of(verdict, Messages.get("review.asGood", best));
    }
    if (!exact && verdict == Verdict.GOOD) {
      return Judgement.of(verdict, harmless()).withBetter(Move.of(best));
    }
    MoveFeatures better = new MoveFeatures(position, best);
    Optional<Remark> fault =
        verdict == Verdict.GOOD ? Optional.empty() : features.faultBeside(better);
    Phrase loses = exact ? provenLoss() : estimatedLoss(better.merit(/* toPlayer= */ false));
    Phrase text =
        fault
            .map(remark -> Phrase.sentences(remark.about(Messages.get("subject.this")), loses))
            .orElse(loses);
    return Judgement.of(verdict, text)
        .withBetter(Move.of(best))
        .restingOn(fault.map(Remark::cells).orElse(List.of()));
  }

  private Verdict verdict() {
    if (loss == 0) {
      return Verdict.BEST;
    }
    if (exact) {
      boolean turns = played.outcome() != possible.outcome();
      return turns ? Verdict.BLUNDER : loss >= MISTAKE ? Verdict.MISTAKE : Verdict.GOOD;
    }
    if (loss >= BLUNDER && leader(played.discs()) < leader(possible.discs())) {
      return Verdict.BLUNDER;
    }
    double drop = possible.standing(position) - played.standing(position);
    return loss >= MISTAKE && drop >= LEAST_DROP ? Verdict.MISTAKE : Verdict.GOOD;
  }

  private Phrase harmless() {
    return loss < MISTAKE
        ? Messages.get("review.littleHarm", best)
        : Messages.get("review.decided", best, mover, played.discs() > 0);
  }

  private Phrase provenResult() {
    return Messages.get("review.result", mover, played.outcome(), (int) Math.abs(played.discs()));
  }

  private Phrase provenLoss() {
    return Messages.get(
        "review.missed",
        mover,
        played.outcome(),
        (int) Math.abs(played.discs()),
        best,
        possible.outcome(),
        (int) Math.abs(possible.discs()));
  }

  private Phrase estimatedLoss(Remark merit) {
    int was = leader(possible.discs());
    int is = leader(played.discs());
    return Phrase.sentences(
        was == is
            ? Messages.get("review.worse", mover)
            : Messages.get("review.turns", mover, was > 0, is < 0),
        Messages.get("review.better", best),
        merit.about(Messages.get("subject.it")));
  }

  /** Returns 1 for a clear lead, -1 for the other side's, and 0 for a close game. */
  private static int leader(double discs) {
    return Math.abs(discs) < CLEAR_LEAD ? 0 : (int) Math.signum(discs);
  }
}
