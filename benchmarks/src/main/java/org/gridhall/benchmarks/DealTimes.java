package org.gridhall.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The times of deals as columns of a table: ours, and those of Simon Tatham's puzzles. */
final class DealTimes {
  private DealTimes() {}

  static double millisSince(long nanos) {
    return (double) (System.nanoTime() - nanos) / 1e6;
  }

  /** Returns the median, the mean and the slowest. */
  static String summary(double[] millis) {
    double[] sorted = Arrays.stream(millis).sorted().toArray();
    return String.format(
        Locale.ROOT,
        "%8.2f %8.2f %8.2f",
        sorted[sorted.length / 2],
        Arrays.stream(sorted).sum() / sorted.length,
        sorted[sorted.length - 1]);
  }

  /**
   * Returns the median milliseconds of one of Tatham's programs, such as {@code sgt-mines}. It
   * reports each deal's processor time itself, in lines like "Mines 9x9n10#1: 0.000412".
   */
  static String peerMedian(String program, String parameters, int deals)
      throws IOException, InterruptedException {
    Path file = Path.of("/usr/games", program);
    if (!Files.isExecutable(file)) {
      return "not installed";
    }
    Process process =
        new ProcessBuilder(
                file.toString(),
                "--generate",
                String.valueOf(deals),
                "--time-generation",
                parameters + "#1")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    double[] seconds;
    try (BufferedReader output = process.inputReader()) {
      seconds =
          output
              .lines()
              .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
              .sorted()
              .toArray();
    }
    if (process.waitFor() != 0 || seconds.length != deals) {
      throw new IOException(file + " could not generate " + parameters);
    }
    return String.format(Locale.ROOT, "%.2f", 1000 * seconds[deals / 2]);
  }
}
