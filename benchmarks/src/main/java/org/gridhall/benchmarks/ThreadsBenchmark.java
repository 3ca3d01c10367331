package org.gridhall.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.gridhall.chomp.Chomp;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.othello.Othello;

/** Times Chomp's solver, and Othello's off 8 by 8, on one thread and on all cores. */
final class ThreadsBenchmark implements Benchmark {
  private static final int ROUNDS = 3;

  @Override
  public void run(List<String> arguments) {
    System.out.println("board, after moves               one thread, s  all cores, s  speed-up");
    measure(new Chomp(), "width=15 height=14", 0);
    measure(new Othello(), "width=6 height=6", 14);
  }

  private static <S> void measure(Game<S> game, String options, int moves) {
    Dice dice = Dice.seeded(1);
    S state = Start.deal(game, Options.parse(options), 0).state();
    for (int move = 0; move < moves; move++) {
      state = game.rules().play(state, dice.pick(game.rules().moves(state)));
    }
    double one = fastest(game, state, 1);
    double all = fastest(game, state, Runtime.getRuntime().availableProcessors());
    String name = game.about().id() + " " + options + ", " + moves;
    System.out.printf(Locale.ROOT, "%-32s %13.2f %13.2f %9.1f%n", name, one, all, one / all);
  }

  private static <S> double fastest(Game<S> game, S state, int threads) {
    long fastest = Long.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      try (Advisor<S> advisor = game.advisor()) {
        advisor.solve(state, Budget.of(Duration.ofHours(1)).withThreads(threads));
      }
      fastest = Math.min(fastest, System.nanoTime() - start);
    }
    return (double) fastest / 1e9;
  }
}
