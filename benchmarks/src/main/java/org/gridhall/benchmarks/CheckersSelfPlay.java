package org.gridhall.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.gridhall.benchmarks.CheckersFit.Sample;
import org.gridhall.checkers.opponent.EndgameTables;
import org.gridhall.checkers.opponent.Network;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.checkers.opponent.PositionHistory;
import org.gridhall.checkers.opponent.Search;
import org.gridhall.checkers.opponent.SearchResult;
import org.gridhall.core.Dice;

/**
 * Plays Checkers against itself with short searches, and values each position by the searches that
 * follow it, as TD(λ) does. The endgame tables end most games with their true result.
 */
final class CheckersSelfPlay {
  private static final int TABLE_BITS = 14;
  private static final int MOST_RANDOM_PLIES = 10;

  /** A search judges many positions that good play avoids, so some moves are left to the dice. */
  private static final double RANDOM_SHARE = 0.04;

  /** How much of a position's value comes from the next one's, not from its own search. */
  private static final double LAMBDA = 0.7;

  /** A game ends once so many searches in a row have found a lead of this much. */
  private static final int DECIDED_PLIES = 4;

  private static final int DECIDED = 220;

  /** So many kings' steps in a row end a game, and halve its last score. */
  private static final int IDLE_PLIES = 20;

  private final Search search;
  private final int nodes;
  private final Dice dice;

  /** A position with its search's expected points, and whether the best move was then played. */
  private record Step(Pieces pieces, double points, boolean followed) {}

  CheckersSelfPlay(Network network, int nodes, Dice dice) {
    this.search = new Search(network, TABLE_BITS);
    this.nodes = nodes;
    this.dice = dice;
  }

  /** Plays a game, and hands over its positions that have no capture. */
  void play(Consumer<Sample> samples) {
    List<Step> steps = new ArrayList<>();
    double points = play(opening(), steps);
    for (int ply = steps.size() - 1; ply >= 0; ply--) {
      Step step = steps.get(ply);
      points =
          step.followed() ? LAMBDA * (1 - points) + (1 - LAMBDA) * step.points() : step.points();
      if (!step.pieces().mustCapture()) {
        samples.accept(new Sample(step.pieces(), points));
      }
    }
  }

  /** Adds the steps of a game to a list, and returns the points of the side to move at its end. */
  private double play(PositionHistory opening, List<Step> steps) {
    PositionHistory game = opening;
    int score = 0;
    int decided = 0;
    while (true) {
      Pieces pieces = game.now();
      List<Long> moves = pieces.moves();
      if (moves.isEmpty()) {
        return 0;
      } else if (EndgameTables.cover(pieces)) {
        return (EndgameTables.result(pieces) + 1) / 2.0;
      } else if (decided == DECIDED_PLIES) {
        return CheckersFit.points(score);
      } else if (game.positions().size() > IDLE_PLIES) {
        return CheckersFit.points(Math.abs(score) < DECIDED ? score / 2.0 : score);
      }
      long ply = moves.get(0);
      if (moves.size() == 1 && pieces.mustCapture() && !steps.isEmpty() && last(steps).followed()) {
        steps.add(new Step(pieces, CheckersFit.points(score), true));
      } else {
        SearchResult best = search.run(game, moves, nodes);
        score = best.score();
        ply = dice.nextDouble() < RANDOM_SHARE ? dice.pick(moves) : best.best();
        steps.add(new Step(pieces, CheckersFit.points(score), ply == best.best()));
        decided = Math.abs(score) >= DECIDED ? decided + 1 : 0;
      }
      score = -score;
      game = game.after(ply);
    }
  }

  private PositionHistory opening() {
    PositionHistory game = new PositionHistory(List.of(Pieces.START));
    for (int left = dice.nextInt(MOST_RANDOM_PLIES) + 2; left > 0; left--) {
      game = game.after(dice.pick(game.now().moves()));
    }
    return game;
  }

  private static Step last(List<Step> steps) {
    return steps.get(steps.size() - 1);
  }
}
