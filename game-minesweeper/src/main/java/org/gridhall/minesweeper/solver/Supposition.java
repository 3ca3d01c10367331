package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Explains a cell by supposing the opposite, and following it number by number until one breaks.
 */
final class Supposition {
  /** A longer chain is harder to read than to find. */
  private static final int MOST_LINKS = 5;

  private Supposition() {}

  /** Returns the chain in whole sentences, if single numbers lead to a contradiction soon. */
  static Optional<String> refute(Knowledge known, Grounds grounds, boolean isMine, Wording words) {
    Knowledge supposed = known.copy();
    if (isMine) {
      supposed.markSafe(grounds.cell());
    } else {
      supposed.markMine(grounds.cell());
    }
    List<String> links = new ArrayList<>();
    while (links.size() <= MOST_LINKS) {
      Optional<String> broken = broken(supposed, grounds, words);
      if (broken.isPresent()) {
        String chain = links.isEmpty() ? "" : String.join("; ", links) + "; and ";
        return Optional.of(
            "suppose it were %s. Then %s%s."
                .formatted(isMine ? "safe" : "a mine", chain, broken.get()));
      }
      Optional<Step> next =
          grounds.clues().stream().map(supposed::alone).filter(Objects::nonNull).findFirst();
      if (next.isEmpty()) {
        break;
      }
      links.add(take(supposed, next.get(), words));
    }
    return Optional.empty();
  }

  private static String take(Knowledge supposed, Step step, Wording words) {
    int[] mines = supposed.cells(step.heavy(), step.mines());
    int[] safe = supposed.cells(step.light(), step.safe());
    Arrays.stream(mines).forEach(supposed::markMine);
    Arrays.stream(safe).forEach(supposed::markSafe);
    String number = words.number(step.heavy());
    return mines.length == 0
        ? number + " would make " + words.all(safe) + " safe"
        : number + " would need " + words.minesOn(mines);
  }

  private static Optional<String> broken(Knowledge supposed, Grounds grounds, Wording words) {
    for (int clue : grounds.clues()) {
      if (supposed.need(clue) < 0) {
        return Optional.of(words.number(clue) + " would have too many mines");
      }
      if (supposed.need(clue) > supposed.countUndecidedAround(clue)) {
        return Optional.of(words.number(clue) + " would have too few mines");
      }
    }
    return Optional.empty();
  }
}
