package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/**
 * All that a player can rely on. Flags are only opinions, and are no part of it.
 *
 * @param numbers the number on each open cell, in reading order of the cells
 */
public record VisibleBoard(int width, int height, int mines, Map<Cell, Integer> numbers) {
  /**
   * Returns mines drawn evenly from the layouts that fit. Where the frontier is too tangled to
   * count they fit the total and all that follows from one or two numbers.
   */
  public List<Cell> imagine(Dice dice) {
    Deductions known = settled();
    LayoutCounter.of(known, () -> false).ifPresent(all -> all.draw(dice));
    while (known.minesLeft() > 0) {
      known.markMine(known.undecided().pick(dice));
    }
    Grid grid = known.grid();
    return Arrays.stream(grid.indices()).filter(known::isMine).mapToObj(grid::cell).toList();
  }

  /** Like {@link #imagine}, for numbers that may fit no layout, or be too tangled to count. */
  public Optional<List<Cell>> fit(Dice dice) {
    Deductions known = knowledge();
    boolean possible =
        numbers.keySet().stream()
            .mapToInt(known.grid()::index)
            .allMatch(clue -> known.need(clue) <= known.countUndecidedAround(clue));
    return Optional.of(known)
        .filter(all -> possible)
        .flatMap(all -> LayoutCounter.of(all, () -> false))
        .filter(counter -> counter.logLayouts() != LogMath.NONE)
        .map(counter -> imagine(dice));
  }

  /** Returns each covered cell's chance of a mine, or nothing if the layouts cannot be counted. */
  public Map<Cell, Double> chances(Budget budget) {
    Deductions known = settled();
    Map<Cell, Double> chances = new LinkedHashMap<>();
    Optional<LayoutCounter> counter = LayoutCounter.of(known, budget::isSpent);
    for (int cell : known.grid().indices()) {
      if (counter.isPresent() && !known.isOpen(cell)) {
        chances.put(known.grid().cell(cell), risk(counter.get(), cell));
      }
    }
    return chances;
  }

  /** Returns the chance of a mine on any of some covered cells, if the layouts can be counted. */
  public OptionalDouble riskOfOpening(List<Cell> cells, Budget budget) {
    Deductions known = settled();
    double risk = 0;
    for (int cell : cells.stream().mapToInt(known.grid()::index).toArray()) {
      Optional<LayoutCounter> counter = LayoutCounter.of(known, budget::isSpent);
      if (counter.isEmpty()) {
        return OptionalDouble.empty();
      }
      double here = risk(counter.get(), cell);
      if (here == 1) {
        return OptionalDouble.of(1);
      }
      risk += (1 - risk) * here;
      if (known.undecided().contains(cell)) {
        known.markSafe(cell);
      }
    }
    return OptionalDouble.of(risk);
  }

  /** Returns every covered cell that steps from one or two numbers show to be safe. */
  public List<Cell> plainlySafe() {
    Deductions known = settled();
    return Arrays.stream(known.grid().indices())
        .filter(
            cell -> !known.isOpen(cell) && !known.isMine(cell) && !known.undecided().contains(cell))
        .mapToObj(known.grid()::cell)
        .toList();
  }

  Deductions knowledge() {
    Grid grid = new Grid(width, height);
    Deductions known = new Deductions(grid, mines);
    numbers.forEach((cell, number) -> known.open(grid.index(cell), number));
    return known;
  }

  /** Returns the knowledge with every cell decided that one or two numbers decide. */
  private Deductions settled() {
    Deductions known = knowledge();
    for (Step step = known.nextStep(); step != null; step = known.nextStep()) {
      for (int cell : known.minesOf(step)) {
        known.markMine(cell);
      }
      for (int cell : known.safeCellsOf(step)) {
        known.markSafe(cell);
      }
    }
    return known;
  }

  private static double risk(LayoutCounter counter, int cell) {
    if (counter.known().undecided().contains(cell)) {
      return counter.risk(cell);
    }
    return counter.known().isMine(cell) ? 1 : 0;
  }
}
