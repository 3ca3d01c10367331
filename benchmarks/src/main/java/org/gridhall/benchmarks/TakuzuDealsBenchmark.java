package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.takuzu.Takuzu;

/** Times Takuzu's deals, beside Unruly of Simon Tatham's puzzles if it is there. */
final class TakuzuDealsBenchmark implements Benchmark {
  private static final Duration WARM_UP = Duration.ofSeconds(4);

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
      millis[seed] = DealTimes.millisSince(start);
    }
    System.out.printf(
        Locale.ROOT, "%4d %-6s %6d %s %18s%n", size, logic, deals, DealTimes.summary(millis), peer);
  }

  /** The parameters ask Unruly for no twin lines, and its top level. */
  private static String unrulyMedian(int size, int deals) throws IOException, InterruptedException {
    return DealTimes.peerMedian("sgt-unruly", size + "x" + size + "udn", deals);
  }
}
