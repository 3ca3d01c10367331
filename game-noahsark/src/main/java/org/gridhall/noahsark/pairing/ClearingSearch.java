package org.gridhall.noahsark.pairing;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Move;
import org.gridhall.noahsark.animals.Animal;

/** Finds moves that clear a board, or proves that none do, within a bounded number of steps. */
public final class ClearingSearch {
  private static final int RANDOM_GAMES = 20;

  /** The bound on the depth-first search, as the cells of all the boards that it looks at. */
  private static final int MOST_CELLS = 10_000_000;

  /** Whether a board can be cleared. */
  public enum Clearability {
    CLEARABLE,
    UNCLEARABLE,
    UNKNOWN
  }

  /** The answer, with the clearing moves if there are any. */
  public record Result(Clearability clearability, List<Move> line) {}

  private record Branch(Reachability state, Iterator<Move> untried) {}

  private final Budget budget;
  private int cellsSearched;

  private ClearingSearch(Budget budget) {
    this.budget = budget;
  }

  /** Searches a board. Even with no time left, it plays one game at random. */
  public static Result of(Reachability board, Budget budget) {
    if (oddKind(board).isPresent()) {
      return new Result(Clearability.UNCLEARABLE, List.of());
    }
    Dice dice = budget.dice();
    for (int game = 0; game < RANDOM_GAMES && (game == 0 || !budget.isSpent()); game++) {
      Optional<List<Move>> line = RandomPlayout.clear(board, 1, dice);
      if (line.isPresent()) {
        return new Result(Clearability.CLEARABLE, line.get());
      }
    }
    return depthFirst(board, budget);
  }

  /** Returns a kind of which the board holds an odd number. */
  public static Optional<Animal> oddKind(Reachability board) {
    return Animal.KINDS.stream().filter(kind -> board.count(kind) % 2 == 1).findFirst();
  }

  /** Returns animals that can never be taken, whatever goes first. There may be more. */
  public static List<Cell> trapped(Reachability board) {
    return trapped(board, () -> {});
  }

  static Result depthFirst(Reachability board, Budget budget) {
    return new ClearingSearch(budget).explore(board);
  }

  private Result explore(Reachability start) {
    int pairs = start.count() / 2;
    Set<String> seen = new HashSet<>();
    Deque<Branch> branches = new ArrayDeque<>(List.of(branch(start)));
    Deque<Move> line = new ArrayDeque<>();
    while (line.size() < pairs) {
      Branch branch = branches.getLast();
      if (!branch.untried().hasNext()) {
        if (line.isEmpty()) {
          return new Result(Clearability.UNCLEARABLE, List.of());
        }
        branches.removeLast();
        line.removeLast();
      } else if (cellsSearched > MOST_CELLS || budget.isSpent()) {
        return new Result(Clearability.UNKNOWN, List.of());
      } else {
        Move move = branch.untried().next();
        Reachability next = branch.state().without(move.cells());
        countCells(next);
        if (seen.add(next.board().text())) {
          line.addLast(move);
          branches.addLast(branch(next));
        }
      }
    }
    return new Result(Clearability.CLEARABLE, List.copyOf(line));
  }

  private Branch branch(Reachability state) {
    countCells(state);
    // The last two of a kind have no other partner, so taking them at once loses nothing.
    OptionalInt lastOfKind =
        state
            .exposed()
            .filter(i -> state.count(state.at(i)) == 2 && !state.partners(i).isEmpty())
            .findFirst();
    if (lastOfKind.isPresent()) {
      return new Branch(state, state.pairsFrom(state.cell(lastOfKind.getAsInt())).iterator());
    }
    List<Move> moves =
        trapped(state, () -> countCells(state)).isEmpty() ? state.pairs() : List.of();
    return new Branch(state, moves.iterator());
  }

  /**
   * Plays an easier game, in which an animal leaves alone once it can reach a cell where a like one
   * stood. An animal that stays even then can never be taken.
   */
  private static List<Cell> trapped(Reachability start, Runnable onEachRound) {
    int[] animals = start.animals().toArray();
    Reachability state = start;
    while (state.count() > 0) {
      onEachRound.run();
      BitSet leaving = new BitSet();
      for (int animal : animals) {
        leaving.or(state.inReach(animal, start.at(animal)));
      }
      if (leaving.isEmpty()) {
        break;
      }
      state = state.without(leaving.stream().mapToObj(state::cell).toList());
    }
    return state.board().cells(Animal::isPresent);
  }

  private void countCells(Reachability state) {
    cellsSearched += state.board().width() * state.board().height();
  }
}
