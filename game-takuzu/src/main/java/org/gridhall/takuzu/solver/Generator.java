package org.gridhall.takuzu.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Deal;

/**
 * Deals puzzles: it solves an empty grid at random, then hides each cell that the level's reasoning
 * can find again from those still on show. Reasoning never guesses, so the solution stays unique.
 */
public final class Generator {
  /**
   * For how many cells a hard puzzle asks a player to follow a supposition, give or take a step.
   */
  private static final int HUMAN_REACH = 20;

  private final Grid grid;
  private final Reasoner reasoner;
  private final Logic logic;
  private final List<Placement> wrongColours;
  private final Deal deal;

  private Generator(Grid solution, Logic logic, Deal deal) {
    this.grid = solution.emptied();
    this.reasoner = new Reasoner(grid);
    this.logic = logic;
    this.wrongColours =
        logic == Logic.HARD
            ? solution.placements().stream().map(Placement::opposite).toList()
            : List.of();
    this.deal = deal;
  }

  /** Returns the givens of a puzzle that needs this level. Hard needs a size of 6 or more. */
  public static List<Placement> puzzle(int size, Logic logic, Twins twins, Deal deal) {
    while (true) {
      deal.checkCancelled();
      Grid solution = Search.randomSolution(twins, size, deal.dice());
      List<Placement> givens = deal.dice().shuffled(solution.placements());
      if (logic == Logic.HARD) {
        // Medium hides most cells far more cheaply.
        givens = new Generator(solution, Logic.MEDIUM, deal).needed(givens);
      }
      givens = new Generator(solution, logic, deal).needed(givens);
      if (!isSolvedByLevelBelow(logic, Grid.of(twins, size, givens))) {
        return givens;
      }
    }
  }

  /**
   * Returns the lowest level whose reasoning solves a puzzle, which it fills in as far as it can.
   */
  public static Optional<Logic> levelOf(Grid puzzle) {
    Reasoner reasoner = new Reasoner(puzzle);
    for (Logic logic : Logic.values()) {
      boolean sound =
          switch (logic) {
            case EASY -> reasoner.settleEasy();
            case MEDIUM -> reasoner.settleMedium();
            case HARD -> reasoner.settleHard(reasoner.openPlacements(), HUMAN_REACH);
          };
      if (!sound || puzzle.isFull()) {
        return Optional.of(logic).filter(level -> sound && reasoner.settleMedium());
      }
    }
    return Optional.empty();
  }

  private static boolean isSolvedByLevelBelow(Logic logic, Grid puzzle) {
    return switch (logic) {
      case EASY -> false;
      case MEDIUM -> new Reasoner(puzzle).settleEasy() && puzzle.isFull();
      case HARD -> new Reasoner(puzzle).settleMedium() && puzzle.isFull();
    };
  }

  /**
   * Returns the candidates that must stay on show, given what the grid holds. Each is judged with
   * the later ones and the needed earlier ones in place; by halving the list, each of m cells is
   * placed about log m times instead of m times.
   */
  private List<Placement> needed(List<Placement> candidates) {
    List<Placement> open = new ArrayList<>(candidates.size());
    for (Placement candidate : candidates) {
      if (grid.isEmpty(candidate.cell())) {
        open.add(candidate);
      }
    }
    if (open.size() <= 1) {
      return open;
    }
    deal.checkCancelled();
    List<Placement> early = open.subList(0, open.size() / 2);
    List<Placement> late = open.subList(open.size() / 2, open.size());
    List<Placement> needed = neededBeside(late, early);
    needed.addAll(neededBeside(needed, late));
    return needed;
  }

  private List<Placement> neededBeside(List<Placement> shown, List<Placement> candidates) {
    int mark = grid.filled();
    for (Placement placement : shown) {
      reasoner.place(placement);
    }
    reasoner.settleEasy();
    if (logic != Logic.EASY && anyOpen(candidates)) {
      reasoner.settleMedium();
    }
    if (logic == Logic.HARD && anyOpen(candidates)) {
      reasoner.settleHard(wrongColours, HUMAN_REACH);
    }
    List<Placement> needed = needed(candidates);
    reasoner.rewind(mark);
    return needed;
  }

  /** Slower steps are wasted once cheaper ones have found every candidate. */
  private boolean anyOpen(List<Placement> candidates) {
    for (Placement candidate : candidates) {
      if (grid.isEmpty(candidate.cell())) {
        return true;
      }
    }
    return false;
  }
}
