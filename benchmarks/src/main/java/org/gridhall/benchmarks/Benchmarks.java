package org.gridhall.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs the benchmark that the first argument names. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Map<String, Benchmark> byName = new TreeMap<>();
    byName.put("chomp", new ChompBenchmark());
    byName.put("chomp-daily", new ChompDailyMaker());
    byName.put("checkers-daily", new CheckersDailyMaker());
    byName.put("checkers-openings", new CheckersOpeningsMaker());
    byName.put("checkers-endings", new CheckersEndingsBenchmark());
    byName.put("checkers-problems", new CheckersProblemsBenchmark());
    byName.put("checkers-tables", new CheckersTablesMaker());
    byName.put("checkers-train", new CheckersTrainer());
    byName.put("checkers-book", new CheckersBookMaker());
    byName.put("opponent-stops", new StopsBenchmark());
    byName.put("opponent-threads", new ThreadsBenchmark());
    byName.put("clocks", new ClocksBenchmark());
    byName.put("coach", new CoachBenchmark());
    byName.put("minesweeper-deals", new MinesweeperDealsBenchmark());
    byName.put("levels", new LevelsBenchmark());
    byName.put("match", new MatchBenchmark());
    byName.put("othello-book", new OthelloBookMaker());
    byName.put("othello-daily", new OthelloDailyMaker());
    byName.put("othello-openings", new OthelloOpeningsMaker());
    byName.put("othello-endgame", new OthelloEndgameBenchmark());
    byName.put("othello-train", new OthelloTrainer());
    byName.put("pdn", new PdnBenchmark());
    byName.put("wthor", new WthorBenchmark());
    byName.put("puzzles", new PuzzlesBenchmark());
    byName.put("samegame", new SameGameBenchmark());
    byName.put("samegame-train", new SameGameTrainer());
    byName.put("store", new StoreBenchmark());
    byName.put("takuzu-deals", new TakuzuDealsBenchmark());
    byName.put("start", new StartBenchmark());
    byName.put("minesweeper-guesses", new MinesweeperGuessesBenchmark());
    byName.put("frames", new FramesBenchmark());
    byName.put("footprint", new FootprintBenchmark());
    byName.put("rooms", new RoomsBenchmark());
    byName.put("wire", new WireBenchmark());

    Benchmark chosen = arguments.length == 0 ? null : byName.get(arguments[0]);
    if (chosen == null) {
      System.err.println("Name a benchmark: " + String.join(", ", byName.keySet()) + ".");
      System.exit(2);
    } else {
      chosen.run(List.of(arguments).subList(1, arguments.length));
    }
  }
}
