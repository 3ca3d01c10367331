package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.core.Phrase;

/**
 * Explains a cell by supposing the opposite, and following it number by number until one breaks.
 */
final class ContradictionProof {
  /** A longer chain is harder to read than to find. */
  private static final int MOST_LINKS = 5;

  private ContradictionProof() {}

  /** Returns the chain as main clauses, if single numbers lead to a contradiction soon. */
  static Optional<Phrase> refute(
      Deductions known, MinimalClues minimalClues, boolean isMine, CellNames names) {
    Deductions supposed = known.copy();
    if (isMine) {
      supposed.markSafe(minimalClues.cell());
    } else {
      supposed.markMine(minimalClues.cell());
    }
    List<Phrase> links = new ArrayList<>();
    while (links.size() <= MOST_LINKS) {
      Optional<Phrase> broken = broken(supposed, minimalClues, names);
      if (broken.isPresent()) {
        return links.stream()
            .reduce((first, second) -> MinesweeperTexts.get("clause.then", first, second))
            .map(chain -> MinesweeperTexts.get("clause.last", chain, broken.get()))
            .or(() -> broken);
      }
      Optional<Step> next =
          minimalClues.clues().stream().map(supposed::alone).filter(Objects::nonNull).findFirst();
      if (next.isEmpty()) {
        break;
      }
      links.add(take(supposed, next.get(), names));
    }
    return Optional.empty();
  }

  private static Phrase take(Deductions supposed, Step step, CellNames names) {
    int[] mines = supposed.minesOf(step);
    int[] safe = supposed.safeCellsOf(step);
    Arrays.stream(mines).forEach(supposed::markMine);
    Arrays.stream(safe).forEach(supposed::markSafe);
    Phrase number = names.number(step.mineClue());
    return mines.length == 0
        ? MinesweeperTexts.get("clause.wouldClear", number, names.all(safe))
        : MinesweeperTexts.get("clause.wouldNeed", number, mines.length, names.all(mines));
  }

  private static Optional<Phrase> broken(
      Deductions supposed, MinimalClues minimalClues, CellNames names) {
    for (int clue : minimalClues.clues()) {
      if (supposed.need(clue) < 0) {
        return Optional.of(MinesweeperTexts.get("clause.tooMany", names.number(clue)));
      }
      if (supposed.need(clue) > supposed.countUndecidedAround(clue)) {
        return Optional.of(MinesweeperTexts.get("clause.tooFew", names.number(clue)));
      }
    }
    return Optional.empty();
  }
}
