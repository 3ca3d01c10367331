package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/**
 * All that a player can rely on. Flags are only opinions, and are no part of it.
 *
 * @param numbers the number on each open cell, in reading order of the cells
 */
public record Sight(int width, int height, int mines, Map<Cell, Integer> numbers) {
  /** Keeps an imagined layout quick enough for a search. */
  private static final int MOST_NODES = 100_000;

  /**
   * Returns mines drawn evenly from the layouts that fit. Where the frontier is too tangled to
   * count, they fit the total and all that follows from one or two numbers.
   */
  public List<Cell> imagine(Dice dice) {
    Knowledge known = knowledge();
    for (Step step = known.nextStep(); step != null; step = known.nextStep()) {
      Arrays.stream(known.cells(step.heavy(), step.mines())).forEach(known::markMine);
      Arrays.stream(known.cells(step.light(), step.safe())).forEach(known::markSafe);
    }
    Census.of(known, known.clues().sorted(), true, MOST_NODES).ifPresent(all -> all.draw(dice));
    while (known.minesLeft() > 0) {
      known.markMine(known.undecided().pick(dice));
    }
    Grid grid = known.grid();
    return Arrays.stream(grid.indices()).filter(known::isMine).mapToObj(grid::cell).toList();
  }

  Knowledge knowledge() {
    Grid grid = new Grid(width, height);
    Knowledge known = new Knowledge(grid, mines);
    numbers.forEach((cell, number) -> known.open(grid.index(cell), number));
    return known;
  }
}
