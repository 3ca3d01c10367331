package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Finds the simplest proof that a cell is safe: from one number, from two, from the mine count
 * alone, from many numbers, or from those and the count. Failing all, it finds the safest cell.
 */
public final class Hinter {
  /** Bounds a census at some tens of megabytes and a fraction of a second. */
  private static final int MOST_NODES = 400_000;

  private final Knowledge known;
  private final Grid grid;
  private final Explainer explainer;
  private final Set<Cell> flags;
  private final Budget budget;
  private @Nullable Advice best;

  private Hinter(Sight sight, Set<Cell> flags, Budget budget) {
    this.known = sight.knowledge();
    this.grid = known.grid();
    this.explainer = new Explainer(sight, known);
    this.flags = flags;
    this.budget = budget;
  }

  /** Advises on a game that is not over. A flagged cell that is plainly safe comes first. */
  public static Advice advise(Sight sight, Set<Cell> flags, Budget budget) {
    Hinter hinter = new Hinter(sight, flags, budget);
    return hinter.byFewNumbers().orElseGet(hinter::byCounting);
  }

  private Optional<Advice> byFewNumbers() {
    int minesLeft;
    do {
      minesLeft = known.minesLeft();
      // The first round finds the plain mines, and the second the numbers that they satisfy.
      for (int round = 0; round < 2; round++) {
        Arrays.stream(known.clues().sorted()).forEach(clue -> consider(known.alone(clue)));
      }
      if (best != null && flags.isEmpty()) {
        break;
      }
      Arrays.stream(known.clues().sorted()).forEach(clue -> consider(known.inPair(clue)));
    } while (known.minesLeft() < minesLeft);
    return Optional.ofNullable(best);
  }

  /** Marks a step's mines but not its safe cells, so that no reason rests on an unopened one. */
  private void consider(@Nullable Step step) {
    if (step == null) {
      return;
    }
    // A satisfied number needs no partner: the next round explains it alone.
    boolean roundabout = step.heavy() != step.light() && known.need(step.light()) == 0;
    for (int safe : known.cells(step.light(), roundabout ? 0 : step.safe())) {
      if (best == null || (isFlagged(safe) && !flags.contains(best.cell()))) {
        best = explainer.step(step, safe);
      }
    }
    for (int mine : known.cells(step.heavy(), step.mines())) {
      known.markMine(mine);
      explainer.noteProof(mine, step);
    }
  }

  private Advice byCounting() {
    if (known.minesLeft() == 0) {
      return explainer.allMinesFound(firstSafe(cell -> true).orElseThrow());
    }
    int[] clues = known.clues().sorted();
    Optional<Integer> safe =
        Census.of(known, clues, false, MOST_NODES).flatMap(local -> firstSafe(local::isSafe));
    if (safe.isPresent()) {
      return explainer.census(safe.get(), fewest(clues, safe.get(), false), false);
    }
    Optional<Census> whole = Census.of(known, clues, true, MOST_NODES);
    if (whole.isEmpty()) {
      return explainer.roughGuess(least(Comparator.comparingDouble(this::roughRisk)));
    }
    Census census = whole.get();
    int safest = least(Comparator.comparing(census::layoutsWithMine));
    return census.isSafe(safest)
        ? explainer.census(safest, fewest(clues, safest, true), true)
        : explainer.guess(safest, census.risk(safest));
  }

  private Optional<Integer> firstSafe(IntPredicate isSafe) {
    return Arrays.stream(known.undecided().sorted())
        .filter(isSafe)
        .boxed()
        .min(Comparator.comparing(cell -> !isFlagged(cell)));
  }

  /** Among equals, a cell without a flag and with few undecided neighbours tells the most. */
  private int least(Comparator<Integer> byRisk) {
    return Arrays.stream(known.undecided().sorted())
        .boxed()
        .min(
            byRisk
                .thenComparing(this::isFlagged)
                .thenComparingInt(cell -> known.undecidedAround(cell).length))
        .orElseThrow();
  }

  private double roughRisk(int cell) {
    return Arrays.stream(grid.ring())
        .map(offset -> cell + offset)
        .filter(known.clues()::contains)
        .mapToDouble(clue -> (double) known.need(clue) / known.undecidedAround(clue).length)
        .max()
        .orElse((double) known.minesLeft() / known.undecided().size());
  }

  /** Drops the clues that a proof can do without, in ever shorter runs and farthest first. */
  private int[] fewest(int[] clues, int safe, boolean counted) {
    List<Integer> kept =
        Arrays.stream(clues)
            .boxed()
            .sorted(Comparator.comparingInt(clue -> grid.distance(clue, safe)))
            .toList();
    for (int run = Integer.highestOneBit(clues.length); run > 0; run /= 2) {
      for (int end = kept.size(); end >= run && !budget.isSpent(); end -= run) {
        List<Integer> fewer = new ArrayList<>(kept);
        fewer.subList(end - run, end).clear();
        Optional<Census> census = Census.of(known, inReadingOrder(fewer), counted, MOST_NODES);
        if (census.isPresent() && census.get().isSafe(safe)) {
          kept = fewer;
        }
      }
    }
    return inReadingOrder(kept);
  }

  private static int[] inReadingOrder(List<Integer> cells) {
    return cells.stream().mapToInt(Integer::intValue).sorted().toArray();
  }

  private boolean isFlagged(int cell) {
    return flags.contains(grid.cell(cell));
  }
}
