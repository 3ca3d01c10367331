package org.gridhall.takuzu;

import java.util.List;
import java.util.Set;
import org.gridhall.core.Dice;
import org.gridhall.takuzu.solver.Explainer;
import org.gridhall.takuzu.solver.Grid;
import org.gridhall.takuzu.solver.Placement;
import org.gridhall.takuzu.solver.Search;
import org.gridhall.takuzu.solver.Step;
import org.gridhall.takuzu.solver.Technique;

/**
 * How far a player has come with a puzzle.
 *
 * @param explainer reasons from the right cells alone
 * @param wrong the cells that differ from the solution, as the player has them
 */
record Progress(Explainer explainer, List<Placement> wrong) {
  static Progress of(Puzzle puzzle, Grid solution) {
    List<Placement> filled = puzzle.placements();
    return new Progress(
        new Explainer(puzzle.grid(filled.stream().filter(solution::holds).toList())),
        filled.stream().filter(one -> !solution.holds(one)).toList());
  }

  /** Measures a lesson's puzzle, which is small and has one solution. */
  static Progress inLesson(Puzzle puzzle) {
    return of(puzzle, Search.anySolution(puzzle.grid(puzzle.givens()), Dice.seeded(0)));
  }

  /**
   * Returns the easiest step of a lesson that is not solved. It may fill a cell that is wrong now.
   */
  Step nextStep() {
    return explainer.by(Set.of(Technique.values())).orElseThrow();
  }
}
