package org.gridhall.benchmarks;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Game;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.core.Rules;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Start;
import org.gridhall.minesweeper.Minesweeper;

/**
 * Plays random Expert deals of Minesweeper twice: guessing as the hints advise, and always on the
 * lowest risk. Both players see only visible states. The argument is the number of deals.
 */
final class MinesweeperGuessesBenchmark implements Benchmark {
  private static final Map<String, String> EXPERT =
      Options.parse("width=30 height=16 mines=99 deal=random");
  private static final int GAMES = 10_000;
  private static final int WARM_UP_GAMES = 100;
  private static final double NANOS_PER_MILLI = 1e6;

  /** Risks closer than this differ only by rounding. */
  private static final double ROUNDING = 1e-9;

  @Override
  public void run(List<String> arguments) {
    int games = arguments.isEmpty() ? GAMES : Integer.parseInt(arguments.get(0));
    try (Players<?> players = new Players<>(new Minesweeper())) {
      players.compare(games);
    }
  }

  private static final class Players<S> implements AutoCloseable {
    private final Game<S> game;
    private final Rules<S> rules;
    private final Advisor<S> advisor;
    private long slowestGuess;

    Players(Game<S> game) {
      this.game = game;
      this.rules = game.rules();
      this.advisor = game.advisor();
    }

    void compare(int games) {
      for (int seed = -WARM_UP_GAMES; seed < 0; seed++) {
        wins(begin(seed), this::hinted);
      }
      slowestGuess = 0;
      int byHints = 0;
      int byLowestRisk = 0;
      for (int seed = 0; seed < games; seed++) {
        S start = begin(seed);
        byHints += wins(start, this::hinted) ? 1 : 0;
        byLowestRisk += wins(start, this::lowestRisk) ? 1 : 0;
      }
      System.out.println("Random deals of 30x16 with 99 mines, won of " + games);
      print("the hint's guess", byHints, games);
      print("the lowest risk", byLowestRisk, games);
      System.out.printf(
          Locale.ROOT,
          "The slowest guess took %.0f ms.%n",
          (double) slowestGuess / NANOS_PER_MILLI);
    }

    /** Plays up to the first guess, which is the same for both players. */
    private S begin(int seed) {
      Start<S> start = Start.deal(game, EXPERT, seed);
      Move first = hinted(rules.visibleTo(start.state(), 0));
      return openSafeCells(rules.play(start.dealtFor(first).state(), first));
    }

    private boolean wins(S start, Function<S, Move> guesser) {
      S state = start;
      while (!rules.status(state).isOver()) {
        Move guess = guesser.apply(rules.visibleTo(state, 0));
        if (!isLegal(state, guess)) {
          throw new IllegalStateException("The guess " + guess + " is illegal");
        }
        state = openSafeCells(rules.play(state, guess));
      }
      return rules.status(state).winner().isPresent();
    }

    /** Their order makes no difference, so this is much quicker than a hint for each. */
    private S openSafeCells(S start) {
      S state = start;
      boolean opened = true;
      while (opened) {
        opened = false;
        for (Map.Entry<Cell, Double> chance : chances(rules.visibleTo(state, 0)).entrySet()) {
          if (chance.getValue() == 0 && isLegal(state, Move.of(chance.getKey()))) {
            state = rules.play(state, Move.of(chance.getKey()));
            opened = true;
          }
        }
      }
      return state;
    }

    private Move hinted(S visible) {
      long start = System.nanoTime();
      Hint hint = advisor.hint(visible, Budget.of(Coach.HINT_TIME)).orElseThrow();
      slowestGuess = Math.max(slowestGuess, System.nanoTime() - start);
      return hint.move().orElseThrow();
    }

    /** Among equals, it takes the first in reading order. */
    private Move lowestRisk(S visible) {
      Map<Cell, Double> chances = chances(visible);
      double lowest = Collections.min(chances.values());
      return game.renderer().board(visible).cells().stream()
          .filter(cell -> chances.getOrDefault(cell, 1.0) <= lowest + ROUNDING)
          .map(Move::of)
          .findFirst()
          .orElseThrow();
    }

    private Map<Cell, Double> chances(S visible) {
      return advisor.chances(visible, Budget.of(Coach.HINT_TIME));
    }

    private boolean isLegal(S state, Move move) {
      return rules.movesFrom(state, move.cell()).contains(move);
    }

    private static void print(String guess, int won, int games) {
      double share = (double) won / games;
      System.out.printf(
          Locale.ROOT,
          "%-18s %6d %6.2f%%, standard error %.2f%n",
          guess,
          won,
          100 * share,
          100 * Math.sqrt(share * (1 - share) / games));
    }

    @Override
    public void close() {
      advisor.close();
    }
  }
}
