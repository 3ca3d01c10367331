package org.gridhall.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gridhall.core.Dice;

/**
 * Lists Chomp's daily problems: of the bars with just one winning bite, which leaves no shape that
 * the rules page teaches, those that are small and soon lead to such a shape. A bar is the lengths
 * of its rows.
 */
final class ChompDailyMaker implements Benchmark {
  private static final int WIDTH = 10;
  private static final int HEIGHT = 8;
  private static final int FEWEST_TILES = 10;

  /** One more bite to foresee makes a bar as much harder as so many more tiles do. */
  private static final int TILES_A_BITE = 2;

  /**
   * How many bites a bar lasts if the winner hurries and the loser delays. A lost bar of a known
   * family counts 1, as the lone poison does, so a bar is lost just if its length is odd.
   */
  private final Map<List<Integer>, Integer> lengths = new LinkedHashMap<>();

  @Override
  public void run(List<String> arguments) throws IOException {
    lengths.put(List.of(), 0);
    length(Collections.nCopies(HEIGHT, WIDTH));
    List<String> easiest =
        List.copyOf(lengths.keySet()).stream()
            .filter(this::isProblem)
            .sorted(Comparator.comparingInt(bar -> tiles(bar) + TILES_A_BITE * length(bar)))
            .limit(FrozenLists.DAYS)
            .map(ChompDailyMaker::text)
            .toList();
    FrozenLists.write("chomp-daily.txt", Dice.seeded(1).shuffled(easiest));
  }

  private boolean isProblem(List<Integer> bar) {
    List<List<Integer>> wins = results(bar).stream().filter(this::isLost).toList();
    return tiles(bar) >= FEWEST_TILES && wins.size() == 1 && !isWellKnown(wins.get(0));
  }

  /** A lost bar with two rows, two columns or two bare arms is of a family that players know. */
  private static boolean isWellKnown(List<Integer> lost) {
    return lost.size() <= 2 || lost.get(0) <= 2 || lost.get(1) == 1;
  }

  private boolean isLost(List<Integer> bar) {
    return length(bar) % 2 == 1;
  }

  private int length(List<Integer> bar) {
    Integer known = lengths.get(bar);
    if (known == null) {
      List<Integer> next = results(bar).stream().map(this::length).sorted().toList();
      known =
          1
              + next.stream()
                  .filter(bites -> bites % 2 == 1)
                  .findFirst()
                  .orElse(next.get(next.size() - 1));
      known = known % 2 == 1 && isWellKnown(bar) ? 1 : known;
      lengths.put(bar, known);
    }
    return known;
  }

  /** Returns what each bite leaves. */
  private static List<List<Integer>> results(List<Integer> bar) {
    List<List<Integer>> results = new ArrayList<>();
    for (int row = 0; row < bar.size(); row++) {
      for (int column = 0; column < bar.get(row); column++) {
        List<Integer> left = new ArrayList<>(bar.subList(0, row));
        for (int below = row; below < bar.size() && column > 0; below++) {
          left.add(Math.min(column, bar.get(below)));
        }
        results.add(left);
      }
    }
    return results;
  }

  private static int tiles(List<Integer> bar) {
    return bar.stream().mapToInt(Integer::intValue).sum();
  }

  private static String text(List<Integer> bar) {
    return bar.stream()
        .map(row -> "#".repeat(row) + ".".repeat(bar.get(0) - row))
        .collect(Collectors.joining("/", "", " 0"));
  }
}
