package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;

/**
 * Finds a grid's solutions by guessing where reasoning stops. It guesses first in the lines that
 * have broken most often, and starts afresh, with a higher limit, whenever a try meets too many
 * dead ends.
 */
public final class Search {
  /**
   * What a search found.
   *
   * @param solutions none, one, or two of several
   * @param conclusive false if it was stopped before it knew
   */
  public record Findings(List<Grid> solutions, boolean conclusive) {}

  private static final int FIRST_DEAD_END_LIMIT = 30;

  private final Grid grid;
  private final Reasoner reasoner;
  private final Dice dice;
  private final int wanted;
  private final int[] breaks;
  private final List<Grid> solutions = new ArrayList<>();
  private BooleanSupplier stop = () -> false;
  private long deadEndsLeft;

  private Search(Grid grid, Dice dice, int wanted) {
    this.grid = grid;
    this.reasoner = new Reasoner(grid);
    this.dice = dice;
    this.wanted = wanted;
    this.breaks = new int[2 * grid.size()];
  }

  /** Looks for up to two solutions, until the budget is spent. */
  public static Findings solve(Grid puzzle, Budget budget) {
    Search search = new Search(puzzle.copy(), Dice.seeded(0), 2);
    search.stop = budget::isSpent;
    Reasoner reasoner = search.reasoner;
    boolean conclusive =
        !reasoner.settleHard(reasoner.openPlacements(), Reasoner.ANY_REACH) || search.run();
    return new Findings(List.copyOf(search.solutions), conclusive);
  }

  /** Returns a solved grid that depends on the dice alone. */
  static Grid randomSolution(Twins twins, int size, Dice dice) {
    return anySolution(new Grid(twins, size), dice);
  }

  /** Returns a solution of a grid that has one. */
  public static Grid anySolution(Grid puzzle, Dice dice) {
    Search search = new Search(puzzle.copy(), dice, 1);
    search.run();
    return search.solutions.get(0);
  }

  private boolean run() {
    long deadEndLimit = FIRST_DEAD_END_LIMIT;
    do {
      deadEndsLeft = deadEndLimit;
      if (explore() || solutions.size() == wanted) {
        return true;
      }
      deadEndLimit += deadEndLimit / 4;
    } while (!stop.getAsBoolean());
    return false;
  }

  /** Returns whether every solution from here has been seen. It is at most 900 calls deep. */
  private boolean explore() {
    if (grid.isFull()) {
      if (solutions.stream().noneMatch(seen -> grid.placements().stream().allMatch(seen::holds))) {
        solutions.add(grid.copy());
      }
      return solutions.size() < wanted;
    }
    int line = tightest(grid.allLines());
    int firstCrossing = grid.crossing(line, 0);
    int place = tightest((long) grid.empties(line) << firstCrossing) - firstCrossing;
    CellColour colour = likelyColour(line, firstCrossing + place);
    return guess(line, place, colour) && guess(line, place, colour.other());
  }

  private boolean guess(int line, int place, CellColour colour) {
    int mark = grid.filled();
    reasoner.place(line, place, colour);
    boolean exhausted = reasoner.settleMedium() ? explore() : goesOnAfterDeadEnd();
    reasoner.rewind(mark);
    return exhausted;
  }

  private boolean goesOnAfterDeadEnd() {
    breaks[reasoner.brokenLine()]++;
    deadEndsLeft--;
    return deadEndsLeft > 0 && !stop.getAsBoolean();
  }

  /** Returns the unfinished line of a set that has the most breaks for each empty cell. */
  private int tightest(long lines) {
    int best = -1;
    long bestBreaks = 0;
    long bestEmpties = 1;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      long empties = Integer.bitCount(grid.empties(line));
      if (empties > 0 && (breaks[line] + 1) * bestEmpties > bestBreaks * empties) {
        best = line;
        bestBreaks = breaks[line] + 1L;
        bestEmpties = empties;
      }
    }
    return best;
  }

  /** Draws a colour, leaning to the one that both lines lack more of. */
  private CellColour likelyColour(int line, int crossing) {
    int red = grid.lacking(line, CellColour.RED) * grid.lacking(crossing, CellColour.RED);
    int blue = grid.lacking(line, CellColour.BLUE) * grid.lacking(crossing, CellColour.BLUE);
    return dice.nextInt(red + blue) < red ? CellColour.RED : CellColour.BLUE;
  }
}
