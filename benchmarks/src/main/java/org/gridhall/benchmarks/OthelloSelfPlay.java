package org.gridhall.benchmarks;

import java.time.Duration;
import org.gridhall.core.Budget;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Bitboard;
import org.gridhall.othello.search.Confidence;
import org.gridhall.othello.search.Discs;
import org.gridhall.othello.search.Endgame;
import org.gridhall.othello.search.Midgame;
import org.gridhall.othello.search.ScoredMove;
import org.gridhall.othello.search.Weights;

/** Plays Othello against itself, and labels each position by what came of it: TD(lambda). */
final class OthelloSelfPlay {
  private static final int RANDOM_PLIES = 8;

  // A search meets bad moves too, so some are random: mostly a leader's, which keeps games close.
  private static final int CLEAR_LEAD = 16;
  private static final int LEADER_SLIP_ODDS = 12;
  private static final int SLIP_ODDS = 50;

  /**
   * How games are played and labelled.
   *
   * @param lambda how much of a label comes from the next position's, rather than from its own
   *     search. Near 1 it is noisy, but carries the result back to the opening.
   */
  record Settings(int depth, int solvedEmpties, double lambda) {}

  private final Midgame player;
  private final Endgame solver;
  private final Settings settings;
  private final Dice dice;
  private final OthelloSamples samples;

  OthelloSelfPlay(Weights weights, Settings settings, Dice dice, OthelloSamples samples) {
    this.player = new Midgame(weights, Budget.of(Duration.ofDays(1)));
    this.solver = player.endgame(Confidence.EXACT);
    this.settings = settings;
    this.dice = dice;
    this.samples = samples;
  }

  void play() {
    playOn(Discs.START.own(), Discs.START.other());
  }

  /** Plays to the end, and returns this position's label. */
  private float playOn(long own, long other) {
    long moves = Bitboard.moves(own, other);
    if (moves == 0 && Bitboard.moves(other, own) == 0) {
      return Bitboard.margin(own, other);
    }
    float label =
        moves == 0 ? -playOn(/* own= */ other, /* other= */ own) : playMove(own, other, moves);
    samples.add(own, other, label);
    return label;
  }

  private float playMove(long own, long other, long moves) {
    int empties = Bitboard.empties(own, other);
    boolean exact = empties <= settings.solvedEmpties();
    ScoredMove estimate = player.pick(own, other, exact ? 1 : settings.depth());
    float discs = (float) estimate.score() / Weights.DISC;
    ScoredMove pick =
        exact
            ? solver.solve(own, other, moves, new ScoredMove(estimate.square(), Math.round(discs)))
            : estimate;
    boolean slips =
        empties > 60 - RANDOM_PLIES
            || dice.nextInt(discs > CLEAR_LEAD ? LEADER_SLIP_ODDS : SLIP_ODDS) == 0;
    int square = slips ? anyOf(moves) : pick.square();
    long flips = Bitboard.flips(own, other, square);
    float next = -playOn(other ^ flips, own | flips | (1L << square));
    if (exact) {
      return pick.score();
    }
    return square == pick.square() ? discs + (float) settings.lambda() * (next - discs) : discs;
  }

  private int anyOf(long moves) {
    long left = moves;
    for (int skipped = dice.nextInt(Long.bitCount(moves)); skipped > 0; skipped--) {
      left &= left - 1;
    }
    return Long.numberOfTrailingZeros(left);
  }
}
