package org.gridhall.takuzu;

import static org.gridhall.core.Judgement.Verdict.BEST;
import static org.gridhall.core.Judgement.Verdict.BLUNDER;
import static org.gridhall.core.Judgement.Verdict.GOOD;
import static org.gridhall.core.Judgement.Verdict.GUESS;
import static org.gridhall.core.Judgement.Verdict.MISTAKE;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Phrase;
import org.gridhall.takuzu.solver.Explainer;
import org.gridhall.takuzu.solver.Grid;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.Step;
import org.gridhall.takuzu.solver.TakuzuTexts;

/** Holds one change of a cell against a solution, and against what the player could work out. */
final class DecisionReviewer {
  /**
   * The cells that a player is taken to look ahead while a single line offers a step. A long enough
   * supposition settles nearly any cell, and would pass every lucky guess off as reasoning.
   */
  private static final int SHORT_LOOK = 2;

  /** The same where only a supposition goes on, which is as far as a hard deal asks. */
  private static final int LONG_LOOK = 20;

  private final Grid solution;
  private final Decision decision;
  private final Cell cell;
  private final List<Cell> emptyCells;
  private final List<Placement> otherCells;
  private final List<Cell> otherWrongCells;
  private final Explainer fromRightCells;

  DecisionReviewer(Grid solution, Decision decision) {
    Puzzle rest = decision.before().with(decision.cell(), Square.EMPTY);
    this.solution = solution;
    this.decision = decision;
    this.cell = decision.cell();
    this.emptyCells = rest.emptyCells();
    this.otherCells = rest.placements();
    Progress progress = Progress.of(rest, solution);
    this.otherWrongCells = progress.wrong().stream().map(Placement::cell).toList();
    this.fromRightCells = progress.explainer();
  }

  Judgement judge() {
    if (decision.to() == Square.EMPTY) {
      return isRight(decision.from())
          ? Judgement.of(GOOD, TakuzuTexts.get("review.emptiedRight", cell))
          : Judgement.of(BEST, TakuzuTexts.get("review.emptiedWrong"));
    }
    if (!isRight(decision.to())) {
      return misled().orElseGet(this::wrongCell);
    }
    if (decision.from() != Square.EMPTY) {
      Phrase text = TakuzuTexts.get("review.corrected");
      return deduction().map(step -> citing(step, BEST, text)).orElse(Judgement.of(BEST, text));
    }
    return deduction()
        .map(step -> citing(step, BEST, TakuzuTexts.get("review.sure")))
        .or(this::misled)
        .orElseGet(() -> guess(MISTAKE, TakuzuTexts.get("review.lucky")));
  }

  private Judgement wrongCell() {
    boolean first = otherWrongCells.isEmpty();
    Verdict verdict = first ? BLUNDER : MISTAKE;
    Phrase text = TakuzuTexts.get(first ? "review.firstWrong" : "review.anotherWrong");
    Optional<Step> step = deduction();
    boolean knowable = step.isPresent() || decision.from() != Square.EMPTY;
    if (knowable && isRight(decision.click().before().at(cell))) {
      // The cell had its right colour, so painting that is no move to offer.
      Phrase news = Phrase.sentences(text, TakuzuTexts.get("review.wasRight", cell));
      return withNextSureMove(
          step.map(why -> citing(why, verdict, news)).orElse(Judgement.of(verdict, news)));
    }
    return step.map(why -> recommending(why, verdict, text))
        .orElseGet(
            () -> guess(verdict, Phrase.sentences(text, TakuzuTexts.get("review.guessed", cell))));
  }

  /** Finds sound reasoning from a wrong cell, which has been blamed already. */
  private Optional<Judgement> misled() {
    if (otherWrongCells.isEmpty()) {
      return Optional.empty();
    }
    return new Explainer(decision.before().grid(otherCells))
        .withinOneLine(new Placement(cell, decision.to().colour()))
        .flatMap(
            step ->
                step.evidence().stream()
                    .filter(otherWrongCells::contains)
                    .findFirst()
                    .map(
                        culprit ->
                            Judgement.of(GOOD, TakuzuTexts.get("review.misled", culprit))
                                .restingOn(step.evidence())));
  }

  /** A guess is blamed only if a sure move was there instead. */
  private Judgement guess(Verdict ifNeedless, Phrase text) {
    return fromRightCells
        .easiest(emptyCells)
        .map(
            sure ->
                recommending(
                    sure,
                    ifNeedless,
                    Phrase.sentences(text, TakuzuTexts.get("review.sureOnOffer"))))
        .orElseGet(
            () ->
                Judgement.of(
                    GUESS,
                    TakuzuTexts.get(
                        isRight(decision.to()) ? "review.forcedRight" : "review.forcedWrong")));
  }

  /** Returns the step by which the player could have known the cell's colour. */
  private Optional<Step> deduction() {
    List<Cell> here = List.of(cell);
    return fromRightCells
        .withinOneLine(here)
        .or(
            () ->
                fromRightCells.withinOneLine(emptyCells).isPresent()
                    ? fromRightCells.bySupposing(here, SHORT_LOOK)
                    : fromRightCells.bySupposing(here, LONG_LOOK).or(this::easiestIfHere));
  }

  private Optional<Step> easiestIfHere() {
    return fromRightCells.easiest(emptyCells).filter(step -> step.placement().cell().equals(cell));
  }

  /** Offers the sure move with which to go on, had the cell been left in its right colour. */
  private Judgement withNextSureMove(Judgement judgement) {
    Puzzle puzzle = decision.click().before();
    return Progress.of(puzzle, solution)
        .explainer()
        .easiest(puzzle.emptyCells())
        .map(Step::placement)
        .map(
            next ->
                Judgement.of(
                        judgement.verdict(),
                        Phrase.sentences(
                            judgement.phrase(), TakuzuTexts.get("review.nextSure", next.cell())))
                    .restingOn(judgement.cells())
                    .withBetter(next.move()))
        .orElse(judgement);
  }

  private boolean isRight(Square square) {
    return square != Square.EMPTY && solution.holds(new Placement(cell, square.colour()));
  }

  private static Judgement recommending(Step step, Verdict verdict, Phrase text) {
    return citing(step, verdict, text).withBetter(step.placement().move());
  }

  private static Judgement citing(Step step, Verdict verdict, Phrase text) {
    return Judgement.of(verdict, Phrase.sentences(text, step.reason())).restingOn(step.evidence());
  }
}
