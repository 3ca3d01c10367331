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
  private static final int CARELESS_GAMES = 20;

  /** The bound on the depth-first search, as the cells of all the boards that it surveys. */
  private static final int MOST_CELLS = 10_000_000;

  /** What a search came to. */
  public enum Verdict {
    CLEARABLE,
    HOPELESS,
    UNKNOWN
  }

  /** A verdict, with the clearing moves if there are any. */
  public record Result(Verdict verdict, List<Move> line) {}

  private record Fork(Reachability links, Iterator<Move> untried) {}

  private final Budget budget;
  private int cellsSurveyed;

  private ClearingSearch(Budget budget) {
    this.budget = budget;
  }

  /** Searches a board. Even with no time left, it plays one game at random. */
  public static Result of(Reachability board, Budget budget) {
    if (oddKind(board).isPresent()) {
      return new Result(Verdict.HOPELESS, List.of());
    }
    Dice dice = budget.dice();
    for (int game = 0; game < CARELESS_GAMES && (game == 0 || !budget.isSpent()); game++) {
      Optional<List<Move>> line = RandomPlayout.clear(board, 1, dice);
      if (line.isPresent()) {
        return new Result(Verdict.CLEARABLE, line.get());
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
    Deque<Fork> forks = new ArrayDeque<>(List.of(fork(start)));
    Deque<Move> line = new ArrayDeque<>();
    while (line.size() < pairs) {
      Fork fork = forks.getLast();
      if (!fork.untried().hasNext()) {
        if (line.isEmpty()) {
          return new Result(Verdict.HOPELESS, List.of());
        }
        forks.removeLast();
        line.removeLast();
      } else if (cellsSurveyed > MOST_CELLS || budget.isSpent()) {
        return new Result(Verdict.UNKNOWN, List.of());
      } else {
        Move move = fork.untried().next();
        Reachability next = fork.links().without(move.cells());
        countSurvey(next);
        if (seen.add(next.board().text())) {
          line.addLast(move);
          forks.addLast(fork(next));
        }
      }
    }
    return new Result(Verdict.CLEARABLE, List.copyOf(line));
  }

  private Fork fork(Reachability links) {
    countSurvey(links);
    // The last two of a kind have no other partner, so taking them at once loses nothing.
    OptionalInt lastOfKind =
        links
            .exposed()
            .filter(i -> links.count(links.at(i)) == 2 && !links.partners(i).isEmpty())
            .findFirst();
    if (lastOfKind.isPresent()) {
      return new Fork(links, links.pairsFrom(links.cell(lastOfKind.getAsInt())).iterator());
    }
    List<Move> moves =
        trapped(links, () -> countSurvey(links)).isEmpty() ? links.pairs() : List.of();
    return new Fork(links, moves.iterator());
  }

  /**
   * Plays an easier game, in which an animal leaves alone once it can reach a cell where a like one
   * stood. An animal that stays even then can never be taken.
   */
  private static List<Cell> trapped(Reachability start, Runnable onEachRound) {
    int[] animals = start.animals().toArray();
    Reachability links = start;
    while (links.count() > 0) {
      onEachRound.run();
      BitSet leaving = new BitSet();
      for (int animal : animals) {
        leaving.or(links.inReach(animal, start.at(animal)));
      }
      if (leaving.isEmpty()) {
        break;
      }
      links = links.without(leaving.stream().mapToObj(links::cell).toList());
    }
    return links.board().cells(Animal::isPresent);
  }

  private void countSurvey(Reachability links) {
    cellsSurveyed += links.board().width() * links.board().height();
  }
}
