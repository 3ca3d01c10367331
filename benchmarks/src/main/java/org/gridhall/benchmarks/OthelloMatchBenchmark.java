package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.othello.Othello;

/**
 * Plays Othello at 0.1 s a move on one thread against GRhino's level 4, each random opening with
 * both colours. Arguments: the number of games, and how many openings to skip.
 */
final class OthelloMatchBenchmark implements Benchmark {
  private static final int GAMES = 40;
  private static final int OPENING_PLIES = 6;
  private static final Duration MOVE_TIME = Duration.ofMillis(100);
  private static final List<String> COLOURS = List.of("black", "white");

  @Override
  public void run(List<String> arguments) throws IOException {
    int games = arguments.isEmpty() ? GAMES : Integer.parseInt(arguments.get(0));
    int skipped = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : 0;
    double points = 0;
    try (Rhino rhino = new Rhino("-l 4")) {
      for (int number = 0; number < games; number++) {
        int seat = number % 2;
        int lead = play(new Othello(), rhino, Dice.seeded(skipped + number / 2), seat);
        points += (Integer.signum(lead) + 1) / 2.0;
        System.out.printf(
            Locale.ROOT,
            "game %2d as %s: %+3d discs; %.1f points so far (%.0f%%); gtp-rhino has used %.0f s%n",
            number + 1,
            COLOURS.get(seat),
            lead,
            points,
            100 * points / (number + 1),
            rhino.seconds());
      }
    }
  }

  /** Returns our lead in discs at the end. */
  private static <S> int play(Game<S> game, Rhino rhino, Dice opening, int seat)
      throws IOException {
    Table<S> table = new Table<>(Start.deal(game, Map.of(), 0));
    rhino.ask("clear_board");
    try (Advisor<S> advisor = game.advisor()) {
      while (!table.status().isOver()) {
        int mover = table.status().toMove().orElseThrow();
        boolean opens = table.played().size() < OPENING_PLIES;
        if (table.mustPass()) {
          // GRhino passes by itself.
          table.play(Move.PASS);
        } else if (opens || mover == seat) {
          Move move =
              opens
                  ? opening.pick(table.moves())
                  : advisor.choose(table.state(), Budget.of(MOVE_TIME)).orElseThrow();
          table.play(move);
          rhino.ask("play " + COLOURS.get(mover) + " " + move);
        } else {
          table.play(rhino.ask("genmove " + COLOURS.get(mover)));
        }
      }
    }
    List<Integer> discs = table.status().scores();
    return discs.get(seat) - discs.get(1 - seat);
  }
}
