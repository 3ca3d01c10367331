package org.gridhall.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridhall.checkers.Checkers;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Rules;
import org.gridhall.core.Status;
import org.gridhall.engine.table.Start;

/**
 * Plays {@code best} against rapid-draughts. Arguments: how many of the 20 openings to play, and
 * how many to skip first.
 */
final class CheckersMatchBenchmark implements Benchmark {
  private static final Duration MOVE_TIME = Duration.ofMillis(100);
  private static final int OPENINGS = 20;

  private long peerNanos;
  private int peerMoves;

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    int openings = arguments.isEmpty() ? OPENINGS : Integer.parseInt(arguments.get(0));
    int skipped = arguments.size() > 1 ? Integer.parseInt(arguments.get(1)) : 0;
    try (RapidDraughts peer = new RapidDraughts()) {
      match(new Checkers(), peer, openings, skipped);
    }
  }

  private <S> void match(Game<S> game, RapidDraughts peer, int count, int skipped)
      throws IOException {
    List<String> results = new ArrayList<>();
    for (S opening : openings(game).stream().skip(skipped).limit(count).toList()) {
      for (int seat = 0; seat < 2; seat++) {
        Status end = play(game, opening, seat, peer);
        String result =
            end.winner().isEmpty() ? "draw" : end.winner().getAsInt() == seat ? "win" : "loss";
        results.add(result);
        System.out.printf(
            Locale.ROOT,
            "game %d, as %s: %s, with pieces %s. %s%n",
            results.size(),
            seat == 0 ? "Black" : "White",
            result,
            end.scores(),
            end.reason());
      }
    }
    int wins = Collections.frequency(results, "win");
    int draws = Collections.frequency(results, "draw");
    System.out.printf(
        Locale.ROOT,
        "%d won, %d drawn, %d lost: %.1f%% of the points. %s at depth %d took %.2f s a move.%n",
        wins,
        draws,
        results.size() - wins - draws,
        (100.0 * wins + 50.0 * draws) / results.size(),
        RapidDraughts.PACKAGE,
        RapidDraughts.DEPTH,
        (double) peerNanos / 1e9 / peerMoves);
  }

  /** Returns the positions after one move each in which no capture is due, in a fixed shuffle. */
  private static <S> List<S> openings(Game<S> game) {
    Rules<S> rules = game.rules();
    Notation<S> notation = game.notation().orElseThrow();
    Function<S, Stream<S>> next =
        state -> rules.moves(state).stream().map(move -> rules.play(state, move));
    List<S> quiet =
        next.apply(Start.deal(game, Map.of(), 0).state())
            .flatMap(next)
            .filter(state -> !notation.writeMove(state, rules.moves(state).get(0)).contains("x"))
            .toList();
    return Dice.seeded(1).shuffled(quiet).subList(0, OPENINGS);
  }

  private <S> Status play(Game<S> game, S opening, int seat, RapidDraughts peer)
      throws IOException {
    Rules<S> rules = game.rules();
    S state = opening;
    try (Advisor<S> advisor = game.advisor()) {
      while (!rules.status(state).isOver()) {
        Move move =
            rules.status(state).toMove().getAsInt() == seat
                ? advisor.choose(state, Budget.of(MOVE_TIME)).orElseThrow()
                : ask(peer, game.notation().orElseThrow().write(state), rules.moves(state));
        state = rules.play(state, move);
      }
    }
    return rules.status(state);
  }

  private Move ask(RapidDraughts peer, String fen, List<Move> legal) throws IOException {
    if (legal.size() == 1) {
      return legal.get(0);
    }
    long start = System.nanoTime();
    Move move = peer.choose(fen, legal);
    peerNanos += System.nanoTime() - start;
    peerMoves++;
    return move;
  }
}
