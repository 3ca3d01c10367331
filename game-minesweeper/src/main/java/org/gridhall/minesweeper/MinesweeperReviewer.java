package org.gridhall.minesweeper;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Judgement;
import org.gridhall.core.Judgement.Verdict;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.minesweeper.solver.Advice;
import org.gridhall.minesweeper.solver.MinesweeperTexts;
import org.gridhall.minesweeper.solver.Prover;

/**
 * Judges the moves of one game, first to last, by what its numbers showed at the time. Luck does
 * not excuse a needless guess, and a forced guess that hits a mine is no fault.
 */
final class MinesweeperReviewer {
  private static final Phrase NO_LEAD = Phrase.sentences();

  /** The chance of having survived the risks that were taken without need. */
  private double standing = 1;

  Judgement judge(PlayedMove<Field> played, Budget budget) {
    if (played.previous().isEmpty()) {
      standing = 1;
    }
    Field field = played.before();
    Move move = played.move();
    boolean lost = played.after().stage() == Field.Stage.LOST;
    Judgement judgement;
    if (move.verb().equals(MinesweeperRules.FLAG)) {
      judgement = flag(field, move.cell(), budget);
    } else if (field.board().count(Square::isNumber) == 0 && !lost) {
      judgement = Judgement.of(Verdict.BEST, MinesweeperTexts.get("review.first"));
    } else {
      judgement = opening(field, move, lost, budget);
    }
    return judgement.withStanding(lost ? 0 : standing);
  }

  private static Judgement flag(Field field, Cell cell, Budget budget) {
    boolean removes = field.board().at(cell).isFlagged();
    Prover prover = new Prover(field.visibleBoard(), budget);
    Optional<Advice> mine = prover.mineOn(cell);
    if (mine.isPresent()) {
      return removes
          ? because(Verdict.GOOD, MinesweeperTexts.get("review.flagWasRight"), mine.get())
          : because(Verdict.BEST, NO_LEAD, mine.get());
    }
    Optional<Advice> safe = prover.safeAmong(cell::equals);
    if (safe.isPresent()) {
      return removes
          ? because(Verdict.BEST, MinesweeperTexts.get("review.flagHadToGo"), safe.get())
          : because(Verdict.MISTAKE, MinesweeperTexts.get("review.flagIsWrong"), safe.get())
              .withBetter(Move.of(cell));
    }
    OptionalDouble chance = field.visibleBoard().riskOfOpening(List.of(cell), budget);
    Phrase doubt =
        chance.isEmpty()
            ? MinesweeperTexts.get("review.unproven", cell)
            : MinesweeperTexts.get(
                "review.unprovenAt", cell, MinesweeperTexts.percent(chance.getAsDouble()));
    return Judgement.of(
        Verdict.GOOD,
        removes ? doubt : Phrase.sentences(doubt, MinesweeperTexts.get("review.harmless")));
  }

  private Judgement opening(Field field, Move move, boolean lost, Budget budget) {
    boolean chord = move.verb().equals(MinesweeperRules.CHORD);
    List<Cell> cells = chord ? field.around(move.cell(), Square::canOpen) : List.of(move.cell());
    Prover prover = new Prover(field.visibleBoard(), budget);
    List<Advice> proofs =
        cells.stream().flatMap(cell -> prover.safeAmong(cell::equals).stream()).toList();
    if (proofs.size() == cells.size()) {
      return because(
          Verdict.BEST, chord ? MinesweeperTexts.get("review.safeChord") : NO_LEAD, proofs.get(0));
    }
    Advice next = new Prover(field.visibleBoard(), budget).nextCell();
    Optional<Advice> mine =
        cells.stream().flatMap(cell -> prover.mineOn(cell).stream()).findFirst();
    if (mine.isPresent()) {
      return because(
              Verdict.BLUNDER,
              chord ? MinesweeperTexts.get("review.wrongChord") : NO_LEAD,
              mine.get())
          .withBetter(field.moveToOpen(next.cell()));
    }
    OptionalDouble risk = field.visibleBoard().riskOfOpening(cells, budget);
    return risk.isEmpty()
        ? uncounted(field, next, lost)
        : byRisk(field, move, risk.getAsDouble(), next, lost, budget);
  }

  /** Judges a move that opens some cell with no proof either way, beside the hint's next cell. */
  private Judgement byRisk(
      Field field, Move move, double risk, Advice next, boolean lost, Budget budget) {
    if (risk == 0) {
      return Judgement.of(Verdict.BEST, MinesweeperTexts.get("review.alwaysSafe"));
    }
    if (risk == 1) {
      return Judgement.of(Verdict.BLUNDER, MinesweeperTexts.get("review.neverSafe"))
          .withBetter(field.moveToOpen(next.cell()));
    }
    boolean chord = move.verb().equals(MinesweeperRules.CHORD);
    Phrase percent = MinesweeperTexts.percent(risk);
    Phrase gamble =
        chord
            ? MinesweeperTexts.get("risk.chord", percent)
            : MinesweeperTexts.get("risk.open", move.cell(), percent);
    if (!next.certain()) {
      return forced(field, gamble, risk, next.cell(), budget);
    }
    standing *= 1 - risk;
    return needless(field, MinesweeperTexts.get("risk.needless", gamble), next, lost);
  }

  /** A guess gives away only the risk that it runs beyond the best guess's. */
  private Judgement forced(Field field, Phrase gamble, double risk, Cell best, Budget budget) {
    Map<Cell, Double> chances = field.visibleBoard().chances(budget);
    double bestRisk = chances.getOrDefault(best, risk);
    Phrase own = MinesweeperTexts.percent(risk);
    Phrase lead = MinesweeperTexts.get("uncertain");
    if (risk > bestRisk && !own.equals(MinesweeperTexts.percent(bestRisk))) {
      standing *= (1 - risk) / (1 - bestRisk);
      Phrase text =
          MinesweeperTexts.get("risk.notBest", gamble, best, MinesweeperTexts.percent(bestRisk));
      return Judgement.of(Verdict.GUESS, Phrase.sentences(lead, text))
          .withBetter(field.moveToOpen(best));
    }
    Phrase lowest = MinesweeperTexts.percent(chances.values().stream().reduce(risk, Math::min));
    Phrase text =
        own.equals(lowest)
            ? MinesweeperTexts.get("risk.lowest", gamble)
            : MinesweeperTexts.get("risk.notLowest", gamble, lowest);
    return Judgement.of(Verdict.GUESS, Phrase.sentences(lead, text));
  }

  private static Judgement needless(Field field, Phrase lead, Advice sure, boolean lost) {
    return because(lost ? Verdict.BLUNDER : Verdict.MISTAKE, lead, sure)
        .withBetter(field.moveToOpen(sure.cell()));
  }

  /** Only a mine that went off shows that the move cannot have been certain. */
  private static Judgement uncounted(Field field, Advice next, boolean lost) {
    if (lost && next.certain()) {
      return needless(field, MinesweeperTexts.get("review.noNeed"), next, true);
    }
    return Judgement.of(
        lost ? Verdict.GUESS : Verdict.GOOD, MinesweeperTexts.get("review.uncounted"));
  }

  private static Judgement because(Verdict verdict, Phrase lead, Advice advice) {
    return Judgement.of(verdict, Phrase.sentences(lead, advice.reason()))
        .restingOn(advice.evidence());
  }
}
