package org.gridhall.takuzu.solver;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gridhall.core.Budget;
import org.gridhall.core.Phrase;

/** Says what a puzzle takes: each technique that is at some point the easiest one that goes on. */
public final class NeededTechniques {
  private NeededTechniques() {}

  /** Returns the sentence for a puzzle with one solution, unless it is full or time runs out. */
  public static Optional<Phrase> of(Grid puzzle, Budget budget) {
    Grid grid = puzzle.copy();
    Set<Technique> all = EnumSet.allOf(Technique.class);
    Set<Technique> needed = EnumSet.noneOf(Technique.class);
    while (!grid.isFull() && !needed.equals(all)) {
      if (budget.isSpent()) {
        return Optional.empty();
      }
      Optional<Step> step = new Explainer(grid).by(all);
      if (step.isEmpty()) {
        break;
      }
      needed.add(step.get().technique());
      grid.place(step.get().placement());
    }
    // Once all are needed, only the end is in doubt, and that is far cheaper without the words.
    Reasoner reasoner = new Reasoner(grid);
    reasoner.settleHard(reasoner.openPlacements(), Reasoner.ANY_REACH);
    if (!grid.isFull()) {
      return Optional.of(TakuzuTexts.get("needed.search"));
    }
    List<Phrase> names =
        needed.stream().map(one -> TakuzuTexts.get("needed." + one.key())).toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(TakuzuTexts.get("needed", Phrase.list(names)));
  }
}
