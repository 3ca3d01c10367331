package org.gridhall.benchmarks;

import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridhall.checkers.Checkers;
import org.gridhall.checkers.opponent.Bits;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Rules;
import org.gridhall.engine.table.Start;

/**
 * Plays endings of kings with {@code best} on both sides. The argument is the number of positions
 * of each kind. They are random, with no capture open to either side; a drawn one would count
 * against the attacker.
 */
final class CheckersEndingsBenchmark implements Benchmark {
  private static final Duration MOVE_TIME = Duration.ofMillis(100);
  private static final int POSITIONS = 20;

  @Override
  public void run(List<String> arguments) {
    int positions = arguments.isEmpty() ? POSITIONS : Integer.parseInt(arguments.get(0));
    measure(new Checkers(), 2, positions);
    measure(new Checkers(), 3, positions);
  }

  private static <S> void measure(Game<S> game, int kings, int positions) {
    Rules<S> rules = game.rules();
    Dice dice = Dice.seeded(kings);
    IntSummaryStatistics wins = new IntSummaryStatistics();
    for (int played = 0; played < positions; played++) {
      String fen = position(kings, dice);
      S state = Start.read(game, fen, Map.of(), 0).state();
      int plies = 0;
      try (Advisor<S> attacker = game.advisor();
          Advisor<S> defender = game.advisor()) {
        for (; !rules.status(state).isOver(); plies++) {
          Advisor<S> mover = plies % 2 == 0 ? attacker : defender;
          state = rules.play(state, mover.choose(state, Budget.of(MOVE_TIME)).orElseThrow());
        }
      }
      if (rules.status(state).winner().equals(OptionalInt.of(0))) {
        wins.accept((plies + 1) / 2);
      } else {
        System.out.println("Not won: " + fen + ". " + rules.status(state).reason());
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%d kings against %d: won %d of %d, in %.1f moves on average and %d at most%n",
        kings,
        kings - 1,
        wins.getCount(),
        positions,
        wins.getAverage(),
        Math.max(0, wins.getMax()));
  }

  private static String position(int kings, Dice dice) {
    while (true) {
      List<Integer> squares = dice.shuffled(IntStream.rangeClosed(1, 32).boxed().toList());
      List<Integer> black = squares.subList(0, kings);
      List<Integer> white = squares.subList(kings, 2 * kings - 1);
      Pieces pieces = new Pieces(bits(black), bits(white), bits(black) | bits(white));
      if (!pieces.mustCapture() && !pieces.isThreatened()) {
        return "B:W" + listed(white) + ":B" + listed(black);
      }
    }
  }

  private static long bits(List<Integer> squares) {
    return Bits.of(squares.stream().mapToInt(Integer::intValue).toArray());
  }

  private static String listed(List<Integer> squares) {
    return squares.stream().map(square -> "K" + square).collect(Collectors.joining(","));
  }
}
