package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SortedSet;
import java.util.TreeSet;
import org.gridhall.core.Budget;
import org.gridhall.othello.search.Analysis;
import org.gridhall.othello.search.Deepening;
import org.gridhall.othello.search.Discs;
import org.gridhall.othello.search.OpeningBook;
import org.gridhall.othello.search.SearchEngine;
import org.gridhall.othello.search.SearchResult;

/**
 * Makes Othello's opening book by drop-out expansion: the less a line gives away, the further it is
 * followed. The values are then backed up from the lines' ends.
 */
final class OthelloBookMaker implements Benchmark {
  private static final int POSITIONS = 1000;
  private static final int DEPTH = 16;

  // In discs.
  private static final double COST_OF_A_PLY = 0.4;
  private static final double WORTH_FOLLOWING = 2.5;
  private static final double SOUND = 1;

  /** A side that is this far behind gives away nothing more for variety. */
  private static final double BEHIND = -2;

  private record Waiting(Discs position, double cost) {}

  private final SearchEngine engine = new SearchEngine();

  /** The search's values of each position's better moves, best first. */
  private final Map<Discs, Map<Integer, Double>> searched = new HashMap<>();

  private final Map<Discs, Double> backedUp = new HashMap<>();

  @Override
  public void run(List<String> arguments) throws IOException {
    PriorityQueue<Waiting> queue = new PriorityQueue<>(Comparator.comparingDouble(Waiting::cost));
    queue.add(new Waiting(Discs.START.canonical(), 0));
    while (searched.size() < POSITIONS) {
      Waiting next = queue.remove();
      Discs position = next.position();
      if (position.empties() >= OpeningBook.FEWEST_EMPTIES
          && !searched.containsKey(position)
          && !position.squares().isEmpty()) {
        Map<Integer, Double> values = search(position);
        searched.put(position, values);
        double base = next.cost() + COST_OF_A_PLY + Collections.max(values.values());
        values.forEach(
            (square, value) ->
                queue.add(new Waiting(position.after(square).canonical(), base - value)));
      }
    }
    SortedSet<Long> keys = soundMoves();
    ByteBuffer bytes = ByteBuffer.allocate(keys.size() * Long.BYTES);
    keys.forEach(bytes::putLong);
    Files.write(Checkout.file(OthelloTrainer.RESOURCES + OpeningBook.FILE), bytes.array());
    System.out.println(keys.size() + " moves in " + searched.size() + " positions");
  }

  private Map<Integer, Double> search(Discs position) {
    Budget budget = Budget.of(Duration.ofDays(1));
    Analysis analysis = engine.analysis(position, budget);
    Map<Integer, Double> values = new LinkedHashMap<>();
    List<Integer> left = new ArrayList<>(position.squares());
    while (!left.isEmpty()) {
      Deepening search = analysis.among(left);
      for (int depth = 1; depth <= DEPTH; depth++) {
        search.deepen(budget);
      }
      SearchResult best = search.result();
      if (!values.isEmpty() && best.discs() < Collections.max(values.values()) - WORTH_FOLLOWING) {
        break;
      }
      values.put(best.square(), best.discs());
      left.remove(Integer.valueOf(best.square()));
    }
    return values;
  }

  private SortedSet<Long> soundMoves() {
    SortedSet<Long> keys = new TreeSet<>();
    searched.forEach(
        (position, values) -> {
          double best = value(position, values);
          double least = Math.min(best, Math.max(BEHIND, best - SOUND));
          values.forEach(
              (square, estimate) -> {
                if (after(position, square, estimate) >= least) {
                  keys.add(OpeningBook.key(position, square));
                }
              });
        });
    return keys;
  }

  private double value(Discs position, Map<Integer, Double> values) {
    Double known = backedUp.get(position);
    if (known == null) {
      known =
          values.entrySet().stream()
              .mapToDouble(move -> after(position, move.getKey(), move.getValue()))
              .max()
              .orElseThrow();
      backedUp.put(position, known);
    }
    return known;
  }

  private double after(Discs position, int square, double estimate) {
    Discs next = position.after(square).canonical();
    Map<Integer, Double> replies = searched.get(next);
    return replies == null ? estimate : -value(next, replies);
  }
}
