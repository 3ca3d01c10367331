package org.gridhall.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.takuzu.Takuzu;

/** Times Takuzu's deals, beside Unruly of Simon Tatham's puzzles if it is there. */
final class TakuzuDealsBenchmark implements Benchmark {
  private static final Path SGT_UNRULY = Path.of("/usr/games/sgt-unruly");
  private static final Duration WARM_UP = Duration.ofSeconds(4);
  private static final double NANOS_PER_MILLI = 1e6;
  private static final double MILLIS_PER_SECOND = 1e3;

  private final Game<?> game = new Takuzu();

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    System.out.println("Milliseconds for a deal");
    System.out.println("size logic   deals   median     mean  slowest  sgt-unruly median");
    measure(10, "medium", 1000, unrulyMedian(10, 301));
    measure(14, "medium", 1000, unrulyMedian(14, 101));
    measure(20, "medium", 300, unrulyMedian(20, 21));
    measure(20, "hard", 100, "-");
  }

  private void measure(int size, String logic, int deals, String peer) {
    Map<String, String> options = Options.parse("size=%s logic=%s".formatted(size, logic));
    long warm = System.nanoTime() + WARM_UP.toNanos();
    for (int seed = -1; System.nanoTime() - warm < 0; seed--) {
      Start.deal(game, options, seed);
    }
    double[] millis = new double[deals];
    for (int seed = 0; seed < deals; seed++) {
      long start = System.nanoTime();
      Start.deal(game, options, seed);
      millis[seed] = (double) (System.nanoTime() - start) / NANOS_PER_MILLI;
    }
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "%4d %-6s %6d %8.2f %8.2f %8.2f %18s%n",
        size,
        logic,
        deals,
        millis[deals / 2],
        Arrays.stream(millis).sum() / deals,
        millis[deals - 1],
        peer);
  }

  /** Unruly times each puzzle itself. Its parameters ask for no twin lines, and its top level. */
  private static String unrulyMedian(int size, int deals) throws IOException, InterruptedException {
    if (!Files.isExecutable(SGT_UNRULY)) {
      return "not installed";
    }
    String parameters = size + "x" + size + "udn#1";
    Process process =
        new ProcessBuilder(
                SGT_UNRULY.toString(),
                "--generate",
                String.valueOf(deals),
                "--time-generation",
                parameters)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> lines;
    try (BufferedReader output = process.inputReader()) {
      lines = output.lines().toList();
    }
    if (process.waitFor() != 0 || lines.size() != deals) {
      throw new IOException(SGT_UNRULY + " could not generate " + parameters);
    }
    double[] seconds =
        lines.stream()
            .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
            .sorted()
            .toArray();
    return String.format(Locale.ROOT, "%.2f", seconds[deals / 2] * MILLIS_PER_SECOND);
  }
}
