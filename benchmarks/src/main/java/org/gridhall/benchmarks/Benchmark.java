package org.gridhall.benchmarks;

import java.io.IOException;
import java.util.List;

/** A measurement that prints its figures. */
interface Benchmark {
  /** Measures, given the words that follow the benchmark's name on the command line. */
  void run(List<String> arguments) throws IOException, InterruptedException;
}
