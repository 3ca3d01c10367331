package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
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
  private static final double TELLING = 0.07;

  private final Position position;
  private final Cell cell;
  private final Cell best;
  private final Value played;
  private final Value possible;
  private final String mover;
  private final boolean exact;
  private final double loss;

  /** Takes the cell that was played with its value, and the best of the other moves. */
  OthelloReviewer(Position position, Cell cell, Value played, SearchResult rival) {
    this.position = position;
    this.cell = cell;
    this.best = position.cell(rival.square());
    this.played = played;
    this.possible = played.orBetter(Value.of(rival));
    this.mover = position.mover().side();
    this.exact = possible.exact();
    this.loss = possible.discs() - played.discs();
  }

  Judgement judge() {
    if (!exact && possible.depth() <= 1) {
      return Judgement.of(Verdict.GOOD, "There was no time to look ahead.");
    }
    MoveFeatures merits = new MoveFeatures(position, cell);
    Verdict verdict = verdict();
    if (verdict == Verdict.BEST) {
      Remark merit = merits.merit(mover);
      String text = "This " + merit.words() + "." + (exact ? " " + provenResult() + "." : "");
      return Judgement.of(verdict, text).restingOn(merit.cells());
    }
    if (!exact && loss < NOISE) {
      String text = "This is about as good as %s, the best move found.".formatted(best);
      return Judgement.of(verdict, text);
    }
    if (!exact && verdict == Verdict.GOOD) {
      return Judgement.of(verdict, harmless()).withBetter(Move.of(best));
    }
    MoveFeatures better = new MoveFeatures(position, best);
    Optional<Remark> fault =
        verdict == Verdict.GOOD ? Optional.empty() : merits.faultBeside(better);
    String cause = fault.map(remark -> "This " + remark.words() + ". ").orElse("");
    String text = cause + (exact ? provenLoss() : estimatedLoss(better.merit(mover)));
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
    if (loss >= BLUNDER && side(played.discs()) < side(possible.discs())) {
      return Verdict.BLUNDER;
    }
    double drop = possible.standing(position) - played.standing(position);
    return loss >= MISTAKE && drop >= TELLING ? Verdict.MISTAKE : Verdict.GOOD;
  }

  private String harmless() {
    return loss < MISTAKE
        ? "This does little harm, though %s looks stronger.".formatted(best)
        : "Playing %s looks stronger, but %s is far %s either way."
            .formatted(best, mover, played.discs() > 0 ? "ahead" : "behind");
  }

  private String provenResult() {
    return "With best play %s now %s".formatted(mover, result(played.discs()));
  }

  private String provenLoss() {
    return "%s; after %s, %s %s.".formatted(provenResult(), best, mover, result(possible.discs()));
  }

  private String estimatedLoss(Remark merit) {
    int was = side(possible.discs());
    int is = side(played.discs());
    String change =
        was == is
            ? "%s's chances get worse".formatted(mover)
            : "%s's chances go from %s to %s".formatted(mover, chances(was), chances(is));
    return "%s. Better was %s, which %s.".formatted(change, best, merit.words());
  }

  /** Returns 1 for a clear lead, -1 for the other side's, and 0 for a close game. */
  private static int side(double discs) {
    return Math.abs(discs) < CLEAR_LEAD ? 0 : (int) Math.signum(discs);
  }

  private static String chances(int side) {
    return side == 0 ? "even" : side > 0 ? "good" : "poor";
  }

  private static String result(double margin) {
    return margin == 0 ? "draws" : (margin > 0 ? "wins by " : "loses by ") + (int) Math.abs(margin);
  }
}
