package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Deepening;
import org.gridhall.othello.search.Discs;
import org.gridhall.othello.search.SearchEngine;

/** Lists Othello's balanced openings: random lines that every step of a deep search finds level. */
final class OthelloOpeningsMaker implements Benchmark {
  private static final int OPENINGS = 1500;
  private static final int PLIES = 8;
  private static final int F5 = 37;
  private static final int DEPTH = 16;

  /** The greatest lead in discs at the last two depths, and what each ply less adds to it. */
  private static final double LEVEL = 2;

  private static final double DOUBT_A_PLY = 0.2;

  private final SearchEngine engine = new SearchEngine();

  @Override
  public void run(List<String> arguments) throws IOException {
    Dice dice = Dice.seeded(1);
    Set<Discs> tried = new HashSet<>();
    List<String> lines = new ArrayList<>();
    while (lines.size() < OPENINGS) {
      List<String> moves = new ArrayList<>();
      Discs position = Discs.START;
      while (moves.size() < PLIES && !position.squares().isEmpty()) {
        // The four first moves are mirror images.
        int square = moves.isEmpty() ? F5 : dice.pick(position.squares());
        moves.add(new Cell(square % 8, square / 8).toString());
        position = position.after(square);
      }
      if (!position.squares().isEmpty() && tried.add(position.canonical()) && isLevel(position)) {
        lines.add(String.join(" ", moves));
      }
    }
    System.out.println(tried.size() + " positions were searched");
    FrozenLists.write("othello-openings.txt", lines.stream().sorted().toList());
  }

  private boolean isLevel(Discs position) {
    Budget budget = Budget.of(Duration.ofDays(1));
    Deepening search = engine.analysis(position, budget).among(position.squares());
    for (int depth = 1; depth <= DEPTH; depth++) {
      search.deepen(budget);
      if (Math.abs(search.result().discs())
          > LEVEL + DOUBT_A_PLY * Math.max(0, DEPTH - 1 - depth)) {
        return false;
      }
    }
    return true;
  }
}
