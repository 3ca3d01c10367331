package org.gridhall.benchmarks;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Bitboard;
import org.gridhall.othello.search.Patterns;
import org.gridhall.othello.search.Weights;

/**
 * Fits Othello's weights to samples by stochastic gradient descent (AdaGrad). It goes from coarse
 * to fine: each fit starts from one to a wider span of the game, so a pattern that is rare at one
 * stage keeps what the others have taught.
 */
final class OthelloFit {
  /** A pass takes the samples within so many empty squares of its middle. */
  private record Pass(int reach, float rate) {}

  private static final Pass WHOLE_GAME = new Pass(30, 0.5f);
  private static final Pass THREE_STAGES = new Pass(10, 0.3f);
  private static final Pass ONE_STAGE = new Pass(4, 0.2f);
  private static final Pass POLISH = new Pass(3, 0.1f);

  /** Every weight begins as if it had seen this much squared error, which damps its first steps. */
  private static final float PRIOR = 400;

  /** Larger errors count as this many discs, so that a freak position teaches no more. */
  private static final float LARGEST_ERROR = 15;

  private final int[] representatives = Patterns.representatives();
  private final Dice dice = Dice.seeded(1);
  private final OthelloSamples samples;

  OthelloFit(OthelloSamples samples) {
    this.samples = samples;
  }

  /** Returns each stage's weights. */
  byte[][] fit() {
    float[] whole = descend(new float[Patterns.SIZE], WHOLE_GAME.reach(), WHOLE_GAME);
    float[] part = whole;
    byte[][] stages = new byte[Weights.STAGES][];
    for (int stage = 0; stage < stages.length; stage++) {
      if (stage % 3 == 0) {
        part = descend(whole, Weights.middle(stage + 1), THREE_STAGES);
      }
      int middle = Weights.middle(stage);
      stages[stage] = rounded(descend(descend(part, middle, ONE_STAGE), middle, POLISH));
    }
    return stages;
  }

  private float[] descend(float[] start, int middle, Pass pass) {
    float[] weights = start.clone();
    float[] squares = new float[weights.length];
    Arrays.fill(squares, PRIOR);
    int[] features = new int[Patterns.FEATURES];
    OthelloSamples batch = shuffled(middle, pass.reach());
    for (int sample = 0; sample < batch.size(); sample++) {
      Patterns.describe(batch.own(sample), batch.other(sample), features);
      float error = batch.margin(sample);
      for (int i = 0; i < features.length; i++) {
        features[i] = representatives[features[i]];
        error -= weights[features[i]];
      }
      error = Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error));
      for (int feature : features) {
        squares[feature] += error * error;
        weights[feature] += pass.rate() * error / (float) Math.sqrt(squares[feature]);
      }
    }
    return weights;
  }

  /** Returns a copy, which is much quicker to go through than samples strewn over memory. */
  private OthelloSamples shuffled(int middle, int reach) {
    int[] order =
        IntStream.range(0, samples.size())
            .filter(
                i -> Math.abs(Bitboard.empties(samples.own(i), samples.other(i)) - middle) <= reach)
            .toArray();
    OthelloSamples copy = new OthelloSamples();
    for (int left = order.length; left > 0; left--) {
      int place = dice.nextInt(left);
      int drawn = order[place];
      order[place] = order[left - 1];
      copy.add(samples.own(drawn), samples.other(drawn), samples.margin(drawn));
    }
    return copy;
  }

  private byte[] rounded(float[] weights) {
    byte[] bytes = new byte[weights.length];
    for (int i = 0; i < bytes.length; i++) {
      int eighths = Math.round(weights[representatives[i]] * Weights.DISC);
      bytes[i] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, eighths));
    }
    return bytes;
  }
}
