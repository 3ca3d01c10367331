package org.gridhall.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/**
 * Plays each level against the one below, with the seats alternating. The arguments, all optional:
 * a game's id, the games in a pairing, and the milliseconds for a move at the best level.
 */
final class LevelsBenchmark implements Benchmark {
  private static final int GAMES = 100;
  private static final int MILLIS_AT_BEST = 10;

  /** The other levels count steps, so their time must never run out. */
  private static final Duration TIME_BELOW_BEST = Duration.ofMinutes(1);

  @Override
  public void run(List<String> arguments) {
    Catalog catalog = Catalog.ofBuiltInGames();
    List<Game<?>> games =
        arguments.isEmpty() ? catalog.games() : List.of(catalog.get(arguments.get(0)));
    int count = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : GAMES;
    int millis = arguments.size() > 2 ? Integer.parseInt(arguments.get(2)) : MILLIS_AT_BEST;
    System.out.println(count + " games a pairing; best has " + millis + " ms a move, one thread");
    System.out.println("game       level   against   won  drawn  lost  points  seconds");
    for (Game<?> game : games) {
      if (game.about().seats().size() == 2) {
        for (int step = 1; step < Level.values().length; step++) {
          Level[] pairing = {Level.values()[step], Level.values()[step - 1]};
          measure(game, List.of(pairing), count, Duration.ofMillis(millis));
        }
      }
    }
  }

  private static void measure(Game<?> game, List<Level> pairing, int count, Duration atBest) {
    long start = System.nanoTime();
    int won = 0;
    int drawn = 0;
    for (int seed = 0; seed < count; seed++) {
      int stronger = seed % 2;
      List<Level> seats = List.of(pairing.get(stronger), pairing.get(1 - stronger));
      OptionalInt winner = play(game, seats, seed, atBest).winner();
      won += winner.equals(OptionalInt.of(stronger)) ? 1 : 0;
      drawn += winner.isEmpty() ? 1 : 0;
    }
    System.out.printf(
        Locale.ROOT,
        "%-10s %-7s %-7s %5d %6d %5d %6.1f%% %8.1f%n",
        game.about().id(),
        pairing.get(0).name().toLowerCase(Locale.ROOT),
        pairing.get(1).name().toLowerCase(Locale.ROOT),
        won,
        drawn,
        count - won - drawn,
        (100.0 * won + 50.0 * drawn) / count,
        (double) (System.nanoTime() - start) / 1e9);
  }

  private static <S> Status play(Game<S> game, List<Level> seats, int seed, Duration atBest) {
    Table<S> table = new Table<>(Start.deal(game, Map.of(), seed));
    Dice dice = Dice.seeded(~seed);
    try (Coach<S> first = new Coach<>(game);
        Coach<S> second = new Coach<>(game)) {
      while (!table.status().isOver()) {
        int seat = table.status().toMove().orElseThrow();
        Level level = seats.get(seat);
        Budget budget =
            Budget.of(level == Level.BEST ? atBest : TIME_BELOW_BEST)
                .withLevel(level)
                .withSeed(dice.nextLong());
        Coach<S> coach = seat == 0 ? first : second;
        table.play(table.mustPass() ? Move.PASS : coach.choose(table.visible(), budget));
      }
    }
    return table.status();
  }
}
