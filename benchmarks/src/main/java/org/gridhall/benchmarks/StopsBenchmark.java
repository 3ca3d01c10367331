package org.gridhall.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.gridhall.checkers.Checkers;
import org.gridhall.chomp.Chomp;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Start;
import org.gridhall.othello.Othello;

/**
 * Times how long {@code best} goes on after it is cancelled, on all cores. Every search has a new
 * advisor, whose table is yet to be made.
 */
final class StopsBenchmark implements Benchmark {
  private static final List<Integer> CANCELLED_AFTER_MILLIS = List.of(0, 1, 2, 5, 10, 20, 50, 200);

  /** A move's time, and one that calls for the largest tables. */
  private static final List<Duration> TIMES = List.of(Duration.ofSeconds(2), Duration.ofMinutes(1));

  private static final long WATCHED_NANOS = 300_000_000;

  @Override
  public void run(List<String> arguments) {
    System.out.println(
        "board, after moves                       first, ms  median  slowest  longest unwatched");
    measure(new Othello(), "", 20);
    measure(new Othello(), "", 38);
    measure(new Othello(), "width=10 height=10", 20);
    measure(new Othello(), "width=100 height=100", 200);
    measure(new Checkers(), "", 10);
    measure(new Chomp(), "width=15 height=14", 0);
  }

  private static <S> void measure(Game<S> game, String options, int moves) {
    Dice dice = Dice.seeded(1);
    S state = Start.deal(game, Options.parse(options), 0).state();
    for (int move = 0; move < moves || game.rules().moves(state).size() == 1; move++) {
      state = game.rules().play(state, dice.pick(game.rules().moves(state)));
    }
    // A game's first search also loads its classes and files, and may be cancelled at any moment.
    double first = unwatched(game, state, TIMES.get(0));
    List<Double> stops = new ArrayList<>();
    for (int millis : CANCELLED_AFTER_MILLIS) {
      for (Duration time : TIMES) {
        stops.add(stop(game, state, time, millis));
      }
    }
    Collections.sort(stops);
    System.out.printf(
        Locale.ROOT,
        "%-35s %14.1f %7.1f %8.1f %18.1f%n",
        (game.about().id() + " " + options).strip() + ", " + moves,
        first,
        stops.get(stops.size() / 2),
        stops.get(stops.size() - 1),
        Math.max(unwatched(game, state, TIMES.get(0)), unwatched(game, state, TIMES.get(1))));
  }

  /**
   * Returns the most processor time that one thread spends between two looks at its budget, or
   * after the last. That bounds a stop, and other work on the machine hardly changes it.
   */
  private static <S> double unwatched(Game<S> game, S state, Duration time) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    AtomicLong lastLook = new AtomicLong(start);
    AtomicLong longest = new AtomicLong();
    BooleanSupplier signal =
        () -> {
          long now = clock.getCurrentThreadCpuTime();
          longest.accumulateAndGet(now - lastLook.get(), Math::max);
          boolean due = now - start > WATCHED_NANOS;
          if (!due) {
            lastLook.set(now);
          }
          return due;
        };
    try (Advisor<S> advisor = game.advisor()) {
      advisor.choose(state, Budget.of(time).cancelledBy(signal));
    }
    return (double) Math.max(longest.get(), clock.getCurrentThreadCpuTime() - lastLook.get()) / 1e6;
  }

  private static <S> double stop(Game<S> game, S state, Duration time, int afterMillis) {
    try (Advisor<S> advisor = game.advisor()) {
      long due = System.nanoTime() + Duration.ofMillis(afterMillis).toNanos();
      advisor.choose(state, Coach.budget(time).cancelledBy(() -> System.nanoTime() - due >= 0));
      return (double) Math.max(0, System.nanoTime() - due) / 1e6;
    }
  }
}
