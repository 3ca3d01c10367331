package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/**
 * Lays the mines for a first click. For a board without guesses it plays a random layout by logic,
 * and wherever that gets stuck it moves a mine and plays on. A move may spoil earlier reasoning, so
 * a layout is dealt only once it has been played from the first click with no repair.
 */
public final class Dealer {
  /** A step is a cell played, a repair tried or an entry in a count of layouts. */
  private static final int MOST_STEPS = 2_500_000;

  /** Small boards have few layouts, and are given up sooner. */
  private static final int MOST_STEPS_PER_CELL = 10_000;

  /** Repairs that go round in circles end with a fresh layout. */
  private static final int MOST_REPAIRS_PER_CELL = 40;

  /** So do plays that keep spoiling one another's repairs. */
  private static final int PLAYS_PER_LAYOUT = 30;

  /** With no more undecided cells than this, a player can be asked to reason from the count. */
  private static final int ENDGAME_CELLS = 16;

  /** How often the frontier is redealt in vain before a known mine is moved. */
  private static final int PATIENCE = 40;

  private final Grid grid;
  private final int mines;
  private final int first;
  private final Dice dice;
  private Layout layout;
  private int steps;

  /** Prepares to deal a board that has at least one cell more than it has mines. */
  public Dealer(int width, int height, int mines, Cell first, Dice dice) {
    this.grid = new Grid(width, height);
    this.mines = mines;
    this.first = grid.index(first);
    this.dice = dice;
    this.layout = new Layout(grid, mines, this.first, dice);
  }

  /** Returns mines that are scattered evenly. */
  public List<Cell> random() {
    return layout.mines();
  }

  /**
   * Returns mines that logic alone can find, unless the steps run out.
   *
   * @param checkpoint is run now and then, and may throw to cancel the deal
   */
  public Optional<List<Cell>> withoutGuesses(Runnable checkpoint) {
    int mostSteps = Math.min(MOST_STEPS, MOST_STEPS_PER_CELL * grid.area());
    for (int play = 1; steps < mostSteps; play++) {
      checkpoint.run();
      if (play % PLAYS_PER_LAYOUT == 0) {
        layout = new Layout(grid, mines, first, dice);
      }
      if (playsWithoutRepair()) {
        return Optional.of(layout.mines());
      }
    }
    return Optional.empty();
  }

  private boolean playsWithoutRepair() {
    steps += grid.area();
    Deductions known = new Deductions(grid, mines);
    known.open(first, layout.number(first));
    int repairs = 0;
    int inVain = 0;
    while (true) {
      int before = known.undecided().size();
      reason(known, inVain == 0);
      if (known.undecided().size() == known.minesLeft()) {
        return repairs == 0;
      }
      inVain = known.undecided().size() < before ? 1 : inVain + 1;
      steps++;
      if (++repairs > MOST_REPAIRS_PER_CELL * grid.area() || !repair(known, inVain)) {
        layout = new Layout(grid, mines, first, dice);
        return false;
      }
    }
  }

  /**
   * Takes every step that follows. Counting layouts is slow, so only a changed position is counted.
   */
  private void reason(Deductions known, boolean fresh) {
    int counted = fresh ? -1 : known.undecided().size();
    while (true) {
      for (Step step = known.nextStep(); step != null; step = known.nextStep()) {
        for (int cell : known.minesOf(step)) {
          known.markMine(cell);
        }
        open(known, known.safeCellsOf(step));
      }
      int undecided = known.undecided().size();
      if (undecided == counted || undecided == known.minesLeft()) {
        return;
      }
      counted = undecided;
      open(known, safeByCount(known));
    }
  }

  private int[] safeByCount(Deductions known) {
    if (known.minesLeft() == 0) {
      return known.undecided().sorted();
    }
    if (known.undecided().size() > ENDGAME_CELLS) {
      return new int[0];
    }
    LayoutCounter counter = LayoutCounter.of(known, () -> false).orElseThrow();
    steps += counter.work();
    return Arrays.stream(known.undecided().sorted()).filter(counter::isSafe).toArray();
  }

  private void open(Deductions known, int[] cells) {
    for (int cell : cells) {
      known.open(cell, layout.number(cell));
    }
  }

  private boolean repair(Deductions known, int inVain) {
    if (known.clues().isEmpty() || inVain % PATIENCE == 0) {
      return moveEnclosingMine(known);
    }
    // Swapping with any undecided cell, mine or not, keeps the frontier as dense as the rest.
    int[] frontier = known.undecidedAround(known.clues().pick(dice));
    swap(known, frontier[dice.nextInt(frontier.length)], known.undecided().pick(dice));
    return true;
  }

  /** Moves one of the known mines that shut the undecided cells in, if it finds one. */
  private boolean moveEnclosingMine(Deductions known) {
    int[] undecided = known.undecided().sorted();
    int[] safe = Arrays.stream(undecided).filter(cell -> !layout.isMine(cell)).toArray();
    int[] wall = known.minesBeside(undecided);
    steps += undecided.length;
    if (wall.length == 0) {
      return !known.clues().isEmpty();
    }
    int mine = wall[dice.nextInt(wall.length)];
    known.forgetMine(mine);
    swap(known, mine, safe[dice.nextInt(safe.length)]);
    return true;
  }

  private void swap(Deductions known, int one, int other) {
    if (layout.isMine(one) != layout.isMine(other)) {
      known.renumberAround(one, layout.flip(one));
      known.renumberAround(other, layout.flip(other));
    }
  }
}
