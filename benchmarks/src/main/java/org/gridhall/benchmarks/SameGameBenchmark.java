package org.gridhall.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Deal;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;
import org.gridhall.core.Solution;
import org.gridhall.core.Status;
import org.gridhall.samegame.SameGame;

/**
 * Solves SameGame's 20 standard positions, and replays each line through the rules. The baseline is
 * the best of some random games. Arguments: the seconds for a position, and the number of threads.
 */
final class SameGameBenchmark implements Benchmark {
  private static final String FILE = "samegame/standard-20.txt";
  private static final Map<String, String> RESEARCH = Map.of("scoring", "research");
  private static final Duration WARM_UP = Duration.ofSeconds(3);
  private static final int RANDOM_GAMES = 100;

  private final OperatingSystemMXBean system =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  @Override
  public void run(List<String> arguments) throws IOException {
    String reference = System.getenv("GRIDHALL_REFERENCE");
    if (reference == null) {
      throw new IOException("GRIDHALL_REFERENCE must name a folder that holds " + FILE);
    }
    double seconds = arguments.isEmpty() ? 10 : Double.parseDouble(arguments.get(0));
    int cores = Runtime.getRuntime().availableProcessors();
    int threads = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : cores;
    Game<?> game = new SameGame();
    List<String> positions = Files.readAllLines(Path.of(reference, FILE));
    measure(game, positions, Duration.ofMillis(Math.round(1000 * seconds)), threads);
  }

  private <S> void measure(Game<S> game, List<String> positions, Duration time, int threads) {
    Rules<S> rules = game.rules();
    Map<String, String> large = Map.of("width", "15", "height", "15", "deal", "random");
    solve(game, rules.start(Deal.of(game.options(), large, 0)), WARM_UP, threads);
    print("%d threads, a heap of %d MB", threads, Runtime.getRuntime().maxMemory() >> 20);
    print("position  random  solver  cleared  ms late  processor s a second");
    int randomTotal = 0;
    int total = 0;
    double busy = 0;
    for (int number = 1; number <= positions.size(); number++) {
      Deal deal = Deal.of(game.options(), RESEARCH, 0);
      S start = game.notation().orElseThrow().read(positions.get(number - 1), deal);
      int random = bestRandomGame(rules, start);
      long used = system.getProcessCpuTime();
      long began = System.nanoTime();
      Solution solution = solve(game, start, time, threads);
      Duration taken = Duration.ofNanos(System.nanoTime() - began);
      double load = (double) (system.getProcessCpuTime() - used) / (double) taken.toNanos();
      Status end = replay(rules, start, solution);
      int score = end.scores().get(0);
      String cleared = end.winner().isPresent() ? "yes" : "no";
      long late = taken.minus(time).toMillis();
      print("%8d %7d %7d %8s %8d %21.2f", number, random, score, cleared, late, load);
      randomTotal += random;
      total += score;
      busy += load / positions.size();
    }
    print("%8s %7d %7d %39.2f", "all", randomTotal, total, busy);
  }

  private static <S> Solution solve(Game<S> game, S start, Duration time, int threads) {
    try (Advisor<S> advisor = game.advisor()) {
      return advisor.solve(start, Budget.of(time).withThreads(threads)).orElseThrow();
    }
  }

  private static <S> Status replay(Rules<S> rules, S start, Solution solution) {
    S state = start;
    for (Move move : solution.line()) {
      if (!rules.moves(state).contains(move)) {
        throw new IllegalStateException("The solver's move " + move + " is illegal");
      }
      state = rules.play(state, move);
    }
    Status end = rules.status(state);
    if (!end.isOver() || end.scores().get(0) != solution.score().orElseThrow()) {
      throw new IllegalStateException("The solver's line does not end on its score: " + end);
    }
    return end;
  }

  private static <S> int bestRandomGame(Rules<S> rules, S start) {
    Dice dice = Dice.seeded(1);
    int best = Integer.MIN_VALUE;
    for (int game = 0; game < RANDOM_GAMES; game++) {
      S state = start;
      for (List<Move> moves = rules.moves(state); !moves.isEmpty(); moves = rules.moves(state)) {
        state = rules.play(state, dice.pick(moves));
      }
      best = Math.max(best, rules.status(state).scores().get(0));
    }
    return best;
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
