package org.gridhall.checkers;

import static org.gridhall.checkers.Scores.standing;

import java.util.List;
import java.util.Optional;
import org.gridhall.checkers.MoveFeatures.Remark;
import org.gridhall.checkers.ReviewSearch.Comparison;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;

/** Turns the comparison of a played move with the best one into a verdict and its reason. */
final class CheckersReviewer {
  // In hundredths of a man. Smaller differences are often the search's own error.
  private static final int MISTAKE = 40;
  private static final int BLUNDER = 60;
  private static final int CLEAR_LEAD = 60;

  /** A loss that moves the standing less than this came in a game that was already decided. */
  private static final double TELLING = 0.1;

  private final Position position;
  private final SearchResult best;
  private final SearchResult played;
  private final int loss;
  private final boolean hurried;
  private final String mover;

  CheckersReviewer(Position position, Comparison comparison) {
    this.position = position;
    this.best = comparison.best();
    this.played = comparison.played();
    this.loss = comparison.loss();
    this.hurried = comparison.hurried();
    this.mover = position.mover().title();
  }

  Judgement judge() {
    return inWords().withStanding(standing(played.score()));
  }

  private Judgement inWords() {
    ExpectedLine line = new ExpectedLine(position, played);
    if (position.moves().size() == 1) {
      String only = Routes.isJump(line.first()) ? "capture, and captures are compulsory" : "move";
      return Judgement.of(Verdict.BEST, "This was the only " + only + "." + proof());
    }
    if (hurried) {
      return Judgement.of(Verdict.GOOD, "There was no time to look ahead.");
    }
    MoveFeatures merits = new MoveFeatures(line);
    if (loss == 0) {
      Remark merit = merits.merit();
      return Judgement.of(Verdict.BEST, "This " + merit.words() + "." + proof())
          .restingOn(merit.cells());
    }
    ExpectedLine better = new ExpectedLine(position, best);
    String rival = Routes.text(better.first());
    if (loss < MISTAKE || standing(best.score()) - standing(played.score()) < TELLING) {
      return Judgement.of(Verdict.GOOD, harmless(rival) + proof());
    }
    boolean turns = loss >= BLUNDER && side(played.score()) < side(best.score());
    Optional<Remark> fault = merits.faultBeside(better);
    String text =
        fault.map(remark -> "This " + remark.words() + ".").orElseGet(this::change)
            + proof()
            + " Better was %s, which %s.".formatted(rival, gist(better));
    return Judgement.of(turns ? Verdict.BLUNDER : Verdict.MISTAKE, text)
        .withBetter(better.first())
        .restingOn(fault.map(Remark::cells).orElse(List.of()));
  }

  private String gist(ExpectedLine better) {
    if (best.isProven()) {
      return best.isDraw() ? "keeps the draw" : "wins by force";
    }
    return new MoveFeatures(better).merit().words();
  }

  private String harmless(String rival) {
    return loss < MISTAKE
        ? "This is about as good as %s, the best move found.".formatted(rival)
        : "%s looks stronger, but %s is well %s either way."
            .formatted(rival, mover, played.score() > 0 ? "ahead" : "behind");
  }

  private String change() {
    int was = side(best.score());
    int is = side(played.score());
    return was == is
        ? mover + "'s chances get worse."
        : "%s's chances go from %s to %s.".formatted(mover, chances(was), chances(is));
  }

  private String proof() {
    if (!played.isDecisive()) {
      return "";
    }
    Side winner = played.score() > 0 ? position.mover() : position.mover().other();
    return " " + winner.title() + (played.winsAtOnce() ? " wins." : " can now force a win.");
  }

  /** Returns 1 for a clear lead, -1 for the other side's, and 0 for a close game. */
  private static int side(int score) {
    return Math.abs(score) < CLEAR_LEAD ? 0 : Integer.signum(score);
  }

  private static String chances(int side) {
    return side == 0 ? "even" : side > 0 ? "good" : "poor";
  }
}
