package org.gridhall.takuzu.solver;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Deal;
import org.gridhall.core.Dice;

/**
 * Deals short puzzles that begin with one technique. It takes an ordinary puzzle, fills in all that
 * the other techniques find, and gives away more cells for as long as that leaves enough to do.
 */
public final class PracticeGenerator {
  /** The side of a practice grid. */
  public static final int SIZE = 6;

  private static final int FEWEST_EMPTY = 8;
  private static final int MOST_EMPTY = 14;

  /** A learner follows a supposition for no more cells than this. */
  private static final int MOST_LINKS = 4;

  private final Technique technique;

  /** The other techniques that a learner has by then: the easier ones, and every easy one. */
  private final Set<Technique> otherTechniques =
      EnumSet.of(Technique.PAIR, Technique.GAP, Technique.COUNT);

  /** Prepares to deal for a technique. */
  public PracticeGenerator(Technique technique) {
    this.technique = technique;
    otherTechniques.addAll(EnumSet.range(Technique.PAIR, technique));
    otherTechniques.remove(technique);
  }

  /**
   * Returns the givens of a puzzle in which no other technique finds a first step, and none harder
   * is needed.
   */
  public List<Placement> puzzle(Deal deal) {
    while (true) {
      Grid grid =
          Grid.of(
              Twins.FORBIDDEN,
              SIZE,
              Generator.puzzle(SIZE, technique.logic(), Twins.FORBIDDEN, deal));
      applyOtherTechniques(grid);
      if (empty(grid) >= FEWEST_EMPTY) {
        shorten(grid, deal.dice());
        if (empty(grid) <= MOST_EMPTY && isSolvedByTechnique(grid.copy())) {
          return grid.placements();
        }
      }
    }
  }

  private void shorten(Grid grid, Dice dice) {
    for (Placement answer : dice.shuffled(Search.anySolution(grid, dice).placements())) {
      if (grid.isEmpty(answer.cell())) {
        int mark = grid.filled();
        grid.place(answer);
        applyOtherTechniques(grid);
        if (empty(grid) < FEWEST_EMPTY) {
          grid.rewind(mark);
        }
      }
    }
  }

  private boolean isSolvedByTechnique(Grid grid) {
    while (!grid.isFull()) {
      Explainer explainer = new Explainer(grid);
      Optional<Step> step =
          technique == Technique.SUPPOSITION
              ? explainer.bySupposing(grid.emptyCells(), MOST_LINKS)
              : explainer.by(Set.of(technique));
      if (step.isEmpty()) {
        return false;
      }
      grid.place(step.get().placement());
      applyOtherTechniques(grid);
    }
    return true;
  }

  private void applyOtherTechniques(Grid grid) {
    if (technique == Technique.SUPPOSITION) {
      // The same steps without their words, since most of its tries fail.
      new Reasoner(grid).settleMedium();
      return;
    }
    Explainer explainer = new Explainer(grid);
    for (Optional<Step> step = explainer.by(otherTechniques);
        step.isPresent();
        step = explainer.by(otherTechniques)) {
      grid.place(step.get().placement());
    }
  }

  private static int empty(Grid grid) {
    return SIZE * SIZE - grid.filled();
  }
}
