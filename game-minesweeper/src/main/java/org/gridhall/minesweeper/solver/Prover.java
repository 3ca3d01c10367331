package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Finds the simplest proof about a cell: from one number, from two, from the mine count alone, from
 * many numbers, or from those and the count. It marks the mines that it finds but never the safe
 * cells, so that no reason rests on a cell that is still to be opened.
 */
public final class Prover {
  /** Comparing two numbers is about as hard as reading this many alone. */
  private static final int PAIR_EFFORT = 6;

  /** What a search leaves of the time goes to wording the answer and showing it. */
  private static final double SEARCH_SHARE = 0.7;

  private static final int MOST_CELLS_TRIED = 6;
  private static final Comparator<Proof> SIMPLEST_FIRST = Comparator.comparingDouble(Proof::effort);

  private final Deductions known;
  private final Grid grid;
  private final Budget budget;
  private final Map<Integer, Proof> mines = new HashMap<>();
  private final Explainer explainer;

  /** For each cell that one or two numbers clear, its simplest proof so far. */
  private final Map<Integer, Proof> safe = new HashMap<>();

  private boolean counted;
  private @Nullable LayoutCounter counter;

  /** Prepares to reason about a game that is not over. */
  public Prover(VisibleBoard visibleBoard, Budget budget) {
    this.known = visibleBoard.knowledge();
    this.grid = known.grid();
    this.budget = budget;
    this.explainer = new Explainer(visibleBoard, known, mines);
    // The first round finds the plain mines, and the second the numbers that they satisfy.
    takeAll(stepsAlone());
    takeAll(stepsAlone());
  }

  /** Returns the wanted cell that is most simply shown to be safe, with the reason. */
  public Optional<Advice> safeAmong(Predicate<Cell> wanted) {
    int[] cells =
        Arrays.stream(known.undecided().sorted())
            .filter(cell -> wanted.test(grid.cell(cell)))
            .toArray();
    do {
      Optional<Integer> simplest =
          Arrays.stream(cells)
              .filter(safe::containsKey)
              .boxed()
              .min(Comparator.comparing(this::proofOfSafe, SIMPLEST_FIRST));
      if (simplest.isPresent()) {
        return Optional.of(explainer.safe(simplest.get(), proofOfSafe(simplest.get())));
      }
    } while (hasUndecided(cells) && goFurther());
    int[] open = Arrays.stream(cells).filter(known.undecided()::contains).toArray();
    if (open.length > 0 && known.minesLeft() == 0) {
      return Optional.of(explainer.allMinesFound(open[0]));
    }
    return open.length == 0
        ? Optional.empty()
        : counter().flatMap(all -> byCounting(Arrays.stream(open).filter(all::isSafe), false));
  }

  /** Returns why a covered cell must be a mine, if it must. */
  public Optional<Advice> mineOn(Cell target) {
    int cell = grid.index(target);
    do {
      if (known.isMine(cell)) {
        return Optional.of(explainer.mine(cell));
      }
    } while (goFurther());
    return counter().flatMap(all -> byCounting(IntStream.of(cell).filter(all::isMine), true));
  }

  /**
   * Returns the cell to open next: the one most simply shown to be safe, or else the best guess.
   */
  public Advice nextCell() {
    return safeAmong(cell -> true).orElseGet(this::guess);
  }

  private Advice guess() {
    if (counter().isEmpty()) {
      return explainer.roughGuess(roughlySafest());
    }
    // Without the mines that only counting finds, the search for a guess is smaller and sharper.
    LayoutCounter all = counter().get();
    Deductions sure = known.copy();
    Arrays.stream(known.undecided().sorted()).filter(all::isMine).forEach(sure::markMine);
    LayoutCounter rest = LayoutCounter.of(sure, budget::isSpent).orElse(all);
    return explainer.guess(Guesser.choose(rest, budget.share(SEARCH_SHARE)), rest);
  }

  private Optional<LayoutCounter> counter() {
    if (!counted) {
      counted = true;
      counter = LayoutCounter.of(known, budget::isSpent).orElse(null);
    }
    return Optional.ofNullable(counter);
  }

  private boolean hasUndecided(int[] cells) {
    return Arrays.stream(cells).anyMatch(known.undecided()::contains);
  }

  private Proof proofOfSafe(int cell) {
    return Objects.requireNonNull(safe.get(cell));
  }

  /** Compares every two numbers once more, and returns whether that showed anything new. */
  private boolean goFurther() {
    int before = safe.size() + mines.size();
    List<Step> pairs = new ArrayList<>();
    for (int clue : known.clues().sorted()) {
      pairs.addAll(known.allPairs(clue));
    }
    takeAll(pairs);
    takeAll(stepsAlone());
    return safe.size() + mines.size() > before;
  }

  private List<Step> stepsAlone() {
    return Arrays.stream(known.clues().sorted())
        .mapToObj(known::alone)
        .filter(Objects::nonNull)
        .toList();
  }

  private void takeAll(List<Step> steps) {
    for (Proof proof : steps.stream().map(this::proof).sorted(SIMPLEST_FIRST).toList()) {
      Step step = proof.step();
      for (int cell : known.safeCellsOf(step)) {
        safe.merge(cell, proof, BinaryOperator.minBy(SIMPLEST_FIRST));
      }
      for (int cell : known.minesOf(step)) {
        if (mines.putIfAbsent(cell, proof) == null) {
          known.markMine(cell);
        }
      }
    }
  }

  private Proof proof(Step step) {
    List<Integer> shared =
        Arrays.stream(known.undecidedAround(step.mineClue()))
            .filter(cell -> grid.touch(cell, step.safeClue()))
            .boxed()
            .toList();
    List<Integer> premises =
        Arrays.stream(known.minesBeside(new int[] {step.mineClue(), step.safeClue()}))
            .boxed()
            .toList();
    double own = step.mineClue() == step.safeClue() ? 1 : PAIR_EFFORT;
    double effort = own + premises.stream().map(mines::get).mapToDouble(Proof::effort).sum();
    return new Proof(
        step, known.need(step.mineClue()), known.need(step.safeClue()), shared, premises, effort);
  }

  /** Of the first few cells that the count decides, explains the one with the fewest numbers. */
  private Optional<Advice> byCounting(IntStream decided, boolean isMine) {
    Budget time = budget.share(SEARCH_SHARE);
    return decided
        .boxed()
        .sorted(Comparator.comparing(cell -> !known.touchesClue(cell)))
        .limit(MOST_CELLS_TRIED)
        .map(cell -> MinimalClues.of(known, cell, time))
        .min(
            Comparator.comparing(MinimalClues::needsTotal).thenComparing(why -> why.clues().size()))
        .map(minimalClues -> explainer.counted(minimalClues, isMine));
  }

  private int roughlySafest() {
    return Arrays.stream(known.undecided().sorted())
        .boxed()
        .min(
            Comparator.comparingDouble(this::roughRisk)
                .thenComparingInt(known::countUndecidedAround))
        .orElseThrow();
  }

  private double roughRisk(int cell) {
    return Arrays.stream(grid.ring())
        .map(offset -> cell + offset)
        .filter(known.clues()::contains)
        .mapToDouble(clue -> (double) known.need(clue) / known.countUndecidedAround(clue))
        .max()
        .orElse((double) known.minesLeft() / known.undecided().size());
  }
}
