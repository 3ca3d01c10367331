package org.gridhall.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.chomp.Chomp;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Solution;
import org.gridhall.engine.table.Start;

/** Times Chomp's solver, and checks it against the published first bites. */
final class ChompBenchmark implements Benchmark {
  private static final Duration AMPLE = Duration.ofMinutes(5);
  private static final double NANOS_PER_MILLI = 1e6;

  private final Game<?> game = new Chomp();

  @Override
  public void run(List<String> arguments) throws IOException {
    System.out.println("Milliseconds to solve, on one thread, with a new advisor each time");
    // Equal arms need no search, so the hardest bar within a square is one row short of it.
    for (int side : List.of(10, 14)) {
      time(side + "x" + side, bar(side, side));
      time(side + "x" + (side - 1), bar(side, side - 1));
    }
    long peak =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .map(MemoryPoolMXBean::getPeakUsage)
            .mapToLong(usage -> usage.getUsed())
            .sum();
    System.out.println("Peak heap, garbage included: " + (peak >> 20) + " MB");
    checkPublished();
  }

  private void time(String name, String position) {
    long start = System.nanoTime();
    boolean proven = solve(game, position, Budget.of(AMPLE)).isProven();
    double millis = (double) (System.nanoTime() - start) / NANOS_PER_MILLI;
    System.out.printf(Locale.ROOT, "%-8s %8.0f %s%n", name, millis, proven ? "proven" : "UNPROVEN");
  }

  private void checkPublished() throws IOException {
    String folder = System.getenv("GRIDHALL_REFERENCE");
    if (folder == null) {
      System.out.println("Set GRIDHALL_REFERENCE to check the published first bites.");
      return;
    }
    List<String> lines = Files.readAllLines(Path.of(folder, "chomp", "winning-first-bites.tsv"));
    int right = 0;
    for (String line : lines.subList(1, lines.size())) {
      List<String> words = List.of(line.split("\\W+", -1));
      String bar = bar(Integer.parseInt(words.get(1)), Integer.parseInt(words.get(0)));
      Solution solution = solve(game, bar, Budget.of(AMPLE));
      right += solution.isProven() && words.contains(solution.line().get(0).toString()) ? 1 : 0;
    }
    System.out.println("Proven, with a published bite: " + right + " of " + (lines.size() - 1));
  }

  private static <S> Solution solve(Game<S> game, String position, Budget budget) {
    try (Advisor<S> advisor = game.advisor()) {
      return advisor.solve(Start.read(game, position, Map.of(), 0).state(), budget).orElseThrow();
    }
  }

  private static String bar(int width, int height) {
    return String.join("/", Collections.nCopies(height, "#".repeat(width))) + " 0";
  }
}
