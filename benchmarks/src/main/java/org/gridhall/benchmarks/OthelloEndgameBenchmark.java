package org.gridhall.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Deal;
import org.gridhall.core.Game;
import org.gridhall.core.Solution;
import org.gridhall.othello.Othello;

/**
 * Solves FForum's endgames, each with its whole line. Arguments: the first and the last problem,
 * and the number of threads.
 */
final class OthelloEndgameBenchmark implements Benchmark {
  private static final List<String> FILES =
      List.of("fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf");
  private static final int EASY_PROBLEMS = 19;
  private static final int WARM_UP_ROUNDS = 3;
  private static final int CELLS = 64;

  private final Game<?> game = new Othello();

  @Override
  public void run(List<String> arguments) throws IOException {
    String reference = System.getenv("GRIDHALL_REFERENCE");
    if (reference == null) {
      throw new IOException("GRIDHALL_REFERENCE must name a folder that holds othello/" + FILES);
    }
    List<String> problems = new ArrayList<>();
    for (String file : FILES) {
      Files.readAllLines(Path.of(reference, "othello", file)).stream()
          .filter(line -> !line.isBlank())
          .forEach(problems::add);
    }
    int first = arguments.isEmpty() ? 1 : Integer.parseInt(arguments.get(0));
    int last = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : 44;
    int threads = arguments.size() > 2 ? Integer.parseInt(arguments.get(2)) : 1;
    List<String> easy = problems.subList(0, EASY_PROBLEMS);
    System.out.println("problems          elapsed s  this thread's processor s  exact");
    for (int round = 1; round <= WARM_UP_ROUNDS; round++) {
      measure(game, "1-19, warming up", easy, threads);
    }
    measure(game, "1-19", easy, threads);
    for (int number = Math.max(first, EASY_PROBLEMS + 1); number <= last; number++) {
      measure(game, String.valueOf(number), List.of(problems.get(number - 1)), threads);
    }
  }

  private static <S> void measure(Game<S> game, String name, List<String> problems, int threads) {
    int exact = 0;
    long start = System.nanoTime();
    long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    try (Advisor<S> advisor = game.advisor()) {
      for (String problem : problems) {
        String rows = problem.substring(0, CELLS).replaceAll(".{8}(?!$)", "$0/");
        String text = rows + problem.substring(CELLS, CELLS + 2);
        S state = game.notation().orElseThrow().read(text, Deal.of(game.options(), Map.of(), 0));
        Budget budget = Budget.of(Duration.ofHours(1)).withThreads(threads);
        Solution solution = advisor.solve(state, budget).orElseThrow();
        boolean scoreIsRight = solution.score().orElseThrow() == bestScore(problem);
        exact += scoreIsRight && isBest(problem, solution.line().get(0).toString()) ? 1 : 0;
      }
    }
    used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - used;
    print(name, start, (double) used / 1e9, exact, problems.size());
  }

  /** The moves follow the position, best first: {@code ; G8:+18; H1:+12;}. */
  private static int bestScore(String problem) {
    return Integer.parseInt(problem.split("[;:]", -1)[2]);
  }

  private static boolean isBest(String problem, String move) {
    return problem.contains(
        move.toUpperCase(Locale.ROOT) + ":" + problem.split("[;:]", -1)[2] + ";");
  }

  private static void print(String name, long start, double used, int exact, int problems) {
    double elapsed = (double) (System.nanoTime() - start) / 1e9;
    System.out.printf(
        Locale.ROOT, "%-17s %9.2f %26.2f  %d/%d%n", name, elapsed, used, exact, problems);
  }
}
