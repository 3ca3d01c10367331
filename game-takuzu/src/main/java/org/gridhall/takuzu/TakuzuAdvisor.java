package org.gridhall.takuzu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Hint;
import org.gridhall.core.Judgement;
import org.gridhall.core.Move;
import org.gridhall.core.Phrase;
import org.gridhall.core.PlayedMove;
import org.gridhall.core.Solution;
import org.gridhall.takuzu.solver.Explainer;
import org.gridhall.takuzu.solver.Grid;
import org.gridhall.takuzu.solver.Line;
import org.gridhall.takuzu.solver.NeededTechniques;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.Search;
import org.gridhall.takuzu.solver.Step;
import org.gridhall.takuzu.solver.TakuzuTexts;
import org.gridhall.takuzu.solver.Twins;
import org.jspecify.annotations.Nullable;

/** Hints, solutions and verdicts. The player's cells are never trusted before they are checked. */
final class TakuzuAdvisor implements Advisor<Puzzle> {
  private static final Hint OUT_OF_TIME = Hint.withoutMove(TakuzuTexts.get("hint.outOfTime"));

  /** A longer supposition is harder to follow than simply being told that a cell is wrong. */
  private static final int CORRECTION_LINKS = 6;

  /** A puzzle without the player's cells. */
  private record Givens(int size, Twins twins, List<Placement> placements) {}

  /** The givens that were solved last, and their solutions. A game's givens never change. */
  private @Nullable Givens latestGivens;

  private Search.Findings latest = new Search.Findings(List.of(), false);

  @Override
  public Optional<Hint> hint(Puzzle puzzle, Budget budget) {
    Search.Findings findings = solveGivens(puzzle, budget);
    if (!findings.conclusive()) {
      return Optional.of(OUT_OF_TIME);
    }
    return Optional.of(
        switch (findings.solutions().size()) {
          case 0 -> Hint.withoutMove(TakuzuTexts.get("hint.noSolution")).certain();
          case 1 -> towards(findings.solutions().get(0), puzzle);
          default -> amongSeveral(puzzle, budget);
        });
  }

  @Override
  public Optional<Solution> solve(Puzzle puzzle, Budget budget) {
    Search.Findings findings = solveGivens(puzzle, budget);
    List<Grid> solutions = findings.solutions();
    Solution solution = Solution.of(List.of());
    if (!solutions.isEmpty()) {
      solution = Solution.of(movesTo(solutions.get(0), puzzle)).withOutcome(Solution.Outcome.WIN);
    } else if (findings.conclusive()) {
      solution = solution.withOutcome(Solution.Outcome.LOSS);
    }
    if (findings.conclusive() && solutions.size() == 1 && puzzle.ownPlacements().isEmpty()) {
      solution =
          NeededTechniques.of(puzzle.grid(), budget).map(solution::withNote).orElse(solution);
    }
    return Optional.of(
        findings.conclusive() ? solution.proven().withCount(solutions.size()) : solution);
  }

  @Override
  public Optional<Judgement> judge(PlayedMove<Puzzle> played, Budget budget) {
    return Optional.of(
        TakuzuReviewer.of(Decision.upTo(played), solveGivens(played.before(), budget), budget));
  }

  private Search.Findings solveGivens(Puzzle puzzle, Budget budget) {
    Givens givens = new Givens(puzzle.width(), puzzle.twins(), puzzle.givens());
    if (!latest.conclusive() || !givens.equals(latestGivens)) {
      latest = Search.solve(puzzle.grid(givens.placements()), budget);
      latestGivens = givens;
    }
    return latest;
  }

  private static Hint towards(Grid solution, Puzzle puzzle) {
    Progress progress = Progress.of(puzzle, solution);
    if (!progress.wrong().isEmpty()) {
      return correction(puzzle, progress);
    }
    return progress
        .explainer()
        .easiest(puzzle.emptyCells())
        .map(TakuzuAdvisor::advise)
        .orElseGet(
            () -> {
              Placement answer = firstMissing(solution, puzzle);
              return Hint.of(answer.move(), TakuzuTexts.about(answer, "hint.search")).certain();
            });
  }

  /** Points at the wrong cell that is easiest to see from the right ones alone. */
  private static Hint correction(Puzzle puzzle, Progress progress) {
    List<Cell> cells = progress.wrong().stream().map(Placement::cell).toList();
    Explainer explainer = progress.explainer();
    return explainer
        .withinOneLine(cells)
        .or(() -> explainer.bySupposing(cells, CORRECTION_LINKS))
        .filter(found -> restsOnNoOther(found, cells))
        .map(TakuzuAdvisor::reasonedCorrection)
        .orElseGet(() -> bareCorrection(puzzle, progress.wrong().get(0).opposite()));
  }

  private static Hint reasonedCorrection(Step step) {
    return correcting(step.placement(), step.reason(), step.evidence(), step.line())
        .withStep(Phrase.sentences(wrongIn(step.line()), step.clue()), step.evidence());
  }

  private static Hint bareCorrection(Puzzle puzzle, Placement right) {
    Line row = Line.rowOf(right.cell(), puzzle.width());
    List<Cell> own = row.cells().stream().filter(cell -> puzzle.at(cell).isOwn()).toList();
    return correcting(right, TakuzuTexts.about(right, "hint.bare"), List.of(), row)
        .withStep(Phrase.sentences(wrongIn(row), TakuzuTexts.get("clue.none")), own);
  }

  private static Hint correcting(Placement right, Phrase reason, List<Cell> evidence, Line line) {
    Cell cell = right.cell();
    return Hint.of(right.move(), Phrase.sentences(TakuzuTexts.get("hint.wrong", cell), reason))
        .restingOn(Stream.concat(Stream.of(cell), evidence.stream()).distinct().toList())
        .certain()
        .withStep(wrongIn(line), line.cells());
  }

  private static Phrase wrongIn(Line line) {
    return TakuzuTexts.get("look.wrong", line.name());
  }

  /** A reason that ran through another wrong cell would not match the board. */
  private static boolean restsOnNoOther(Step step, List<Cell> wrong) {
    return step.evidence().stream()
        .noneMatch(cell -> wrong.contains(cell) && !cell.equals(step.placement().cell()));
  }

  /** With several solutions, the player's cells are right as long as one of them is left. */
  private static Hint amongSeveral(Puzzle puzzle, Budget budget) {
    Grid grid = puzzle.grid();
    Search.Findings left = Search.solve(grid, budget);
    if (left.solutions().isEmpty()) {
      return left.conclusive() ? firstMisfit(puzzle, budget) : OUT_OF_TIME;
    }
    return new Explainer(grid)
        .easiest(puzzle.emptyCells())
        .map(TakuzuAdvisor::advise)
        .orElseGet(
            () -> {
              Placement choice = firstMissing(left.solutions().get(0), puzzle);
              return Hint.of(choice.move(), TakuzuTexts.about(choice, "hint.choice"));
            });
  }

  /** Finds, by halving, the first of the player's cells with which no solution is left. */
  private static Hint firstMisfit(Puzzle puzzle, Budget budget) {
    List<Placement> cells = new ArrayList<>(puzzle.givens());
    int fitting = cells.size();
    cells.addAll(puzzle.ownPlacements());
    int failing = cells.size();
    while (failing - fitting > 1) {
      int middle = (fitting + failing) / 2;
      Search.Findings found = Search.solve(puzzle.grid(cells.subList(0, middle)), budget);
      if (!found.solutions().isEmpty()) {
        fitting = middle;
      } else if (found.conclusive()) {
        failing = middle;
      } else {
        return OUT_OF_TIME;
      }
    }
    Placement misfit = cells.get(fitting);
    Line row = Line.rowOf(misfit.cell(), puzzle.width());
    return Hint.of(
            Move.of(Square.EMPTY.verb(), misfit.cell()), TakuzuTexts.about(misfit, "hint.misfit"))
        .restingOn(List.of(misfit.cell()))
        .withStep(TakuzuTexts.get("look.misfit", row.name()), row.cells());
  }

  private static List<Move> movesTo(Grid solution, Puzzle start) {
    List<Move> line = new ArrayList<>();
    Puzzle puzzle = start;
    for (Placement placement : solution.placements()) {
      // A full grid may pass through another solution on the way, and that ends the game.
      if (!puzzle.at(placement.cell()).is(placement.colour()) && !puzzle.isSolved()) {
        line.add(placement.move());
        puzzle = puzzle.with(placement.cell(), Square.given(placement.colour()));
      }
    }
    return line;
  }

  private static Placement firstMissing(Grid solution, Puzzle puzzle) {
    return solution.placements().stream()
        .filter(placement -> puzzle.at(placement.cell()) == Square.EMPTY)
        .findFirst()
        .orElseThrow();
  }

  private static Hint advise(Step step) {
    return Hint.of(step.placement().move(), step.reason())
        .restingOn(step.evidence())
        .certain()
        .withStep(TakuzuTexts.get("look", step.line().name()), step.line().cells())
        .withStep(step.clue(), step.evidence());
  }
}
