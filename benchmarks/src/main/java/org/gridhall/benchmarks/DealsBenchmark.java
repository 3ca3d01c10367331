package org.gridhall.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.minesweeper.Minesweeper;

/** Times Minesweeper's no-guess deals, beside Mines of Simon Tatham's puzzles if it is there. */
final class DealsBenchmark implements Benchmark {
  private static final Path SGT_MINES = Path.of("/usr/games/sgt-mines");
  private static final int DEALS = 1000;
  private static final int SGT_DEALS = 100;
  private static final double NANOS_PER_MILLI = 1e6;
  private static final double MILLIS_PER_SECOND = 1e3;

  private final Game<?> game = new Minesweeper();

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    System.out.println("Milliseconds for a no-guess deal, from a first click on a random cell");
    System.out.println("board        median     mean  slowest  refused  sgt-mines median");
    measure(30, 16, 99);
    measure(30, 16, 170);
    measure(9, 9, 70);
  }

  private void measure(int width, int height, int mines) throws IOException, InterruptedException {
    Map<String, String> options =
        Options.parse("width=%s height=%s mines=%s".formatted(width, height, mines));
    double[] millis = new double[DEALS];
    int refused = 0;
    // The negative seeds warm the compiler up.
    for (int seed = -DEALS; seed < DEALS; seed++) {
      Dice dice = Dice.seeded(~seed);
      Move first = Move.of(new Cell(dice.nextInt(width), dice.nextInt(height)));
      long start = System.nanoTime();
      boolean dealt = deals(Start.deal(game, options, seed), first);
      if (seed >= 0) {
        millis[seed] = millisSince(start);
        refused += dealt ? 0 : 1;
      }
    }
    Arrays.sort(millis);
    System.out.printf(
        Locale.ROOT,
        "%-10s %8.2f %8.2f %8.2f %8d %17s%n",
        width + "x" + height + "/" + mines,
        millis[DEALS / 2],
        Arrays.stream(millis).sum() / DEALS,
        millis[DEALS - 1],
        refused,
        sgtMedian(width + "x" + height + "n" + mines));
  }

  private static boolean deals(Start<?> start, Move first) {
    try {
      return !start.dealtFor(first).awaitsDeal();
    } catch (BadInputException noBoard) {
      return false;
    }
  }

  /** It reports the processor time of each board, in lines like "Mines 9x9n10#1: 0.000412". */
  private static String sgtMedian(String parameters) throws IOException, InterruptedException {
    if (!Files.isExecutable(SGT_MINES)) {
      return "not installed";
    }
    Process process =
        new ProcessBuilder(
                SGT_MINES.toString(),
                "--generate",
                String.valueOf(SGT_DEALS),
                "--time-generation",
                parameters + "#1")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    double[] seconds;
    try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
      seconds =
          lines
              .lines()
              .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
              .sorted()
              .toArray();
    }
    if (process.waitFor() != 0 || seconds.length != SGT_DEALS) {
      throw new IOException(SGT_MINES + " could not generate " + parameters);
    }
    return String.format(Locale.ROOT, "%.2f", MILLIS_PER_SECOND * seconds[SGT_DEALS / 2]);
  }

  private static double millisSince(long start) {
    return (double) (System.nanoTime() - start) / NANOS_PER_MILLI;
  }
}
