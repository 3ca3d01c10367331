package org.gridhall.benchmarks;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Budget;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.review.HintRequest;
import org.gridhall.engine.review.Reviewer;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/** Times hints on every preset, and a review of a whole game, as the window asks for them. */
final class CoachBenchmark implements Benchmark {
  private static final List<Integer> HINT_AFTER_MOVES = List.of(0, 1, 8, 24);
  private static final Duration MOVE_TIME = Duration.ofMillis(50);
  private static final int LONGEST_GAME = 1000;

  @Override
  public void run(List<String> arguments) {
    Catalog catalog = Catalog.ofBuiltInGames();
    List<Game<?>> games =
        arguments.isEmpty() ? catalog.games() : List.of(catalog.get(arguments.get(0)));
    System.out.println("game         presets  slowest hint, ms  on            moves  review, s");
    games.forEach(CoachBenchmark::measure);
  }

  private static <S> void measure(Game<S> game) {
    Map<String, Map<String, String>> presets = new LinkedHashMap<>(game.options().presets());
    if (presets.isEmpty()) {
      presets.put("default", Map.of());
    }
    double slowest = 0;
    String where = "";
    for (Map.Entry<String, Map<String, String>> preset : presets.entrySet()) {
      double millis = slowestHint(new Table<>(Start.deal(game, preset.getValue(), 1)));
      if (millis > slowest) {
        slowest = millis;
        where = preset.getKey();
      }
    }
    Table<S> whole = new Table<>(Start.deal(game, Map.of(), 2));
    playUpTo(whole, LONGEST_GAME);
    System.out.printf(
        Locale.ROOT,
        "%-12s %7d %17.0f  %-13s %5d %10.1f%n",
        game.about().id(),
        presets.size(),
        slowest,
        where,
        whole.played().size(),
        reviewSeconds(whole));
  }

  /** Each hint has a new advisor, which has worked nothing out beforehand. */
  private static <S> double slowestHint(Table<S> table) {
    long slowest = 0;
    for (int moves : HINT_AFTER_MOVES) {
      playUpTo(table, moves);
      try (Coach<S> coach = new Coach<>(table.game())) {
        long began = System.nanoTime();
        boolean given =
            HintRequest.now(table).answer(coach, Coach.budget(Coach.HINT_TIME)).isPresent();
        slowest = Math.max(slowest, System.nanoTime() - began);
        if (!given && !table.moves().isEmpty()) {
          throw new IllegalStateException(table.game().about().name() + " gave no hint");
        }
      }
    }
    return (double) slowest / 1e6;
  }

  private static <S> double reviewSeconds(Table<S> table) {
    long began = System.nanoTime();
    try (Reviewer<S> reviewer = new Reviewer<>(table.playedLine(), Reviewer.USUAL_TIME)) {
      for (int done = 0; done < table.played().size(); done++) {
        Reviewer.Judged move = reviewer.judgeAfter(done, () -> false);
        if (move.judgement().isEmpty()) {
          throw new IllegalStateException(
              table.game().about().name() + " left move " + (move.index() + 1) + " unjudged");
        }
      }
    }
    return (double) (System.nanoTime() - began) / 1e9;
  }

  private static <S> void playUpTo(Table<S> table, int moves) {
    try (Coach<S> coach = new Coach<>(table.game())) {
      while (table.played().size() < moves && !table.moves().isEmpty()) {
        Budget budget =
            Budget.of(MOVE_TIME).withLevel(Level.MEDIUM).withSeed(table.played().size());
        table.play(table.mustPass() ? Move.PASS : coach.choose(table.visible(), budget));
      }
    }
  }
}
