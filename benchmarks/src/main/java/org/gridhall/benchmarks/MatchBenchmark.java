package org.gridhall.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays two GTP commands against each other, each random opening with both colours. */
final class MatchBenchmark implements Benchmark {
  private static final List<String> COLOURS = List.of("black", "white");
  private static final int PAIRS_A_REPORT = 5;

  @Parameters(index = "0", paramLabel = "GAME")
  private String gameId = "";

  @Parameters(index = "1..2", arity = "2", paramLabel = "COMMAND")
  private List<String> commands = new ArrayList<>();

  @Option(names = "--games")
  private int games = 200;

  @Option(names = "--plies")
  private int plies = 6;

  @Option(names = "--skip")
  private int skipped;

  @Option(names = "--test", split = ",", paramLabel = "ELO")
  private List<Double> hypotheses = new ArrayList<>();

  /** An engine, and how many nanoseconds it took wherever it had a choice. */
  private record Player(GtpClient engine, LongSummaryStatistics times) {}

  @Override
  public void run(List<String> arguments) throws IOException {
    new CommandLine(this).parseArgs(arguments.toArray(String[]::new));
    Game<?> game = Catalog.ofBuiltInGames().get(gameId);
    try (GtpClient one = new GtpClient(commands.get(0));
        GtpClient other = new GtpClient(commands.get(1))) {
      playMatch(
          game,
          new Player(one, new LongSummaryStatistics()),
          new Player(other, new LongSummaryStatistics()));
    }
  }

  private void playMatch(Game<?> game, Player first, Player second) throws IOException {
    MatchScore score = new MatchScore();
    int decision = 0;
    for (int pair = 1; 2 * pair <= games && decision == 0; pair++) {
      score.add(
          playGame(game, List.of(first, second), skipped + pair),
          2 - playGame(game, List.of(second, first), skipped + pair));
      decision = hypotheses.isEmpty() ? 0 : score.test(hypotheses.get(0), hypotheses.get(1));
      if (pair % PAIRS_A_REPORT == 0 || 2 * pair + 2 > games || decision != 0) {
        System.out.printf(
            Locale.ROOT,
            "%s; %.1f and %.1f ms a move%n",
            score,
            first.times().getAverage() / 1e6,
            second.times().getAverage() / 1e6);
      }
    }
    if (decision != 0) {
      System.out.println("The test accepts " + hypotheses.get(decision > 0 ? 1 : 0) + " Elo.");
    }
  }

  /** Returns Black's result: 0 for a loss, 1 for a draw, 2 for a win. */
  private <S> int playGame(Game<S> game, List<Player> players, long seed) throws IOException {
    Table<S> table = new Table<>(Start.deal(game, Map.of(), 0));
    Dice opening = Dice.seeded(seed);
    for (Player player : players) {
      player.engine().ask("clear_board");
    }
    while (!table.status().isOver()) {
      int seat = table.status().toMove().orElseThrow();
      if (table.mustPass()) {
        // Othello engines pass by themselves, and some refuse to be told.
        table.play(Move.PASS);
      } else if (table.played().size() < plies) {
        play(table, opening.pick(table.moves()), players);
      } else {
        play(table, generate(table, players.get(seat)), List.of(players.get(1 - seat)));
      }
    }
    return table.status().winner().stream().map(winner -> 2 - 2 * winner).findFirst().orElse(1);
  }

  private static <S> Move generate(Table<S> table, Player player) throws IOException {
    long began = System.nanoTime();
    String answer = player.engine().ask("genmove " + colour(table));
    if (table.moves().size() > 1) {
      player.times().accept(System.nanoTime() - began);
    }
    return table.referee().read(table.state(), answer);
  }

  private static <S> void play(Table<S> table, Move move, List<Player> told) throws IOException {
    String command = "play " + colour(table) + " " + table.referee().write(table.state(), move);
    table.play(move);
    for (Player player : told) {
      player.engine().ask(command);
    }
  }

  private static String colour(Table<?> table) {
    return COLOURS.get(table.status().toMove().orElseThrow());
  }
}
