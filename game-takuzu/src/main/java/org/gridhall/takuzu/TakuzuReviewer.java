package org.gridhall.takuzu;

import static org.gridhall.core.Judgement.Verdict.BEST;
import static org.gridhall.core.Judgement.Verdict.GOOD;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Judgement;
import org.gridhall.takuzu.solver.Grid;
import org.gridhall.takuzu.solver.Search;
import org.gridhall.takuzu.solver.TakuzuTexts;

/** Judges a click in a puzzle with any number of solutions, and says how the player stands. */
final class TakuzuReviewer {
  private static final Judgement OUT_OF_TIME =
      Judgement.of(GOOD, TakuzuTexts.get("review.outOfTime"));

  private TakuzuReviewer() {}

  /** Judges a decision, given what is known of the solutions of the givens alone. */
  static Judgement of(Decision decision, Search.Findings findings, Budget budget) {
    if (!findings.conclusive()) {
      return OUT_OF_TIME;
    }
    return switch (findings.solutions().size()) {
      case 0 -> Judgement.of(GOOD, TakuzuTexts.get("review.noSolution")).withStanding(0);
      case 1 -> against(findings.solutions().get(0), decision);
      default -> amongSeveral(decision, budget);
    };
  }

  private static Judgement against(Grid solution, Decision decision) {
    Puzzle meant = decision.isFinal() ? decision.after() : decision.before();
    long wrong = meant.placements().stream().filter(one -> !solution.holds(one)).count();
    return idle(decision)
        .orElseGet(() -> new DecisionReviewer(solution, decision).judge())
        .withStanding(standing(wrong));
  }

  /** With several solutions, a move is wrong only if it rules out the last of them. */
  private static Judgement amongSeveral(Decision decision, Budget budget) {
    Search.Findings before = Search.solve(decision.before().grid(), budget);
    Optional<Judgement> idle = idle(decision);
    Search.Findings after =
        idle.isPresent() ? before : Search.solve(decision.after().grid(), budget);
    if (isUndecided(before) || isUndecided(after)) {
      return idle.orElse(OUT_OF_TIME);
    }
    return idle.orElseGet(
            () -> byWhatIsLeft(decision, before.solutions(), after.solutions(), budget))
        .withStanding(standing(after.solutions().isEmpty() ? 1 : 0));
  }

  private static Judgement byWhatIsLeft(
      Decision decision, List<Grid> before, List<Grid> after, Budget budget) {
    if (before.isEmpty()) {
      return after.isEmpty()
          ? Judgement.of(GOOD, TakuzuTexts.get("review.alreadyLost"))
          : Judgement.of(BEST, TakuzuTexts.get("review.rescued"));
    }
    if (after.isEmpty()) {
      return new DecisionReviewer(before.get(0), decision).judge();
    }
    return hadNoChoice(decision, budget)
        ? new DecisionReviewer(after.get(0), decision).judge()
        : Judgement.of(GOOD, TakuzuTexts.get("review.freeChoice"));
  }

  private static boolean hadNoChoice(Decision decision, Budget budget) {
    if (decision.from() != Square.EMPTY) {
      return false;
    }
    Square other = Square.given(decision.to().colour().other());
    Search.Findings otherwise =
        Search.solve(decision.before().with(decision.cell(), other).grid(), budget);
    return otherwise.conclusive() && otherwise.solutions().isEmpty();
  }

  /** Judges a click that decides nothing. */
  private static Optional<Judgement> idle(Decision decision) {
    String key;
    if (!decision.isFinal()) {
      key = "review.onTheWay";
    } else if (decision.from() == decision.to()) {
      key = "review.unchanged";
    } else {
      return Optional.empty();
    }
    return Optional.of(Judgement.of(GOOD, TakuzuTexts.get(key, decision.cell())));
  }

  /** Returns whether the search stopped before it knew if any solution is left. */
  private static boolean isUndecided(Search.Findings findings) {
    return !findings.conclusive() && findings.solutions().isEmpty();
  }

  /** A wrong cell can always be put right, so the standing sinks with each but never to nothing. */
  private static double standing(long wrongCells) {
    return 1.0 / (double) (1 + wrongCells);
  }
}
