package org.gridhall.benchmarks;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.gridhall.checkers.opponent.Evaluation;
import org.gridhall.checkers.opponent.Network;
import org.gridhall.checkers.opponent.Pieces;
import org.gridhall.core.Dice;

/**
 * Fits Checkers' {@link Network} to valued positions, by Adam on the cross entropy. Each weight is
 * the sum of one for its stage and one that all stages share, so rare inputs learn from them all.
 */
final class CheckersFit {
  private static final int BATCH = 2048;
  private static final int UNITS = Network.UNITS;

  /** Full steps at the start would switch many units off for good. */
  private static final int WARM_UP_STEPS = 500;

  /** The spread of the first weights, in points. */
  private static final double NOISE = 1.5;

  /** The share of itself that a weight loses in a step of size one. */
  private static final float DECAY = 0.004f;

  private final Row[] shared = new Row[Network.INPUTS];
  private final Row[][] staged = new Row[Network.STAGES][Network.INPUTS];
  private final float[][][] weights = new float[Network.STAGES][Network.INPUTS][UNITS];
  private final float[] signs = new float[UNITS];
  private final float[] units = new float[UNITS];
  private final int[] inputs = new int[Network.INPUTS];
  private final Dice dice;
  private int steps;

  /** A position, unpacked to save memory, and the points that its mover may expect. */
  record Sample(long own, long other, long kings, float points) {
    Sample(Pieces pieces, double points) {
      this(pieces.own(), pieces.other(), pieces.kings(), (float) points);
    }
  }

  /** One input's weights, with their gradients and Adam's running means. */
  private static final class Row {
    final float[] values = new float[UNITS];
    final float[] gradients = new float[UNITS];
    final float[] means = new float[UNITS];
    final float[] squares = new float[UNITS];

    void step(float rate) {
      for (int unit = 0; unit < UNITS; unit++) {
        // The tiny terms keep unused weights' means from becoming denormal, which is slow.
        means[unit] = 0.9f * means[unit] + 0.1f * gradients[unit] + 1e-20f;
      }
      for (int unit = 0; unit < UNITS; unit++) {
        squares[unit] = 0.99f * squares[unit] + 0.01f * gradients[unit] * gradients[unit] + 1e-6f;
      }
      for (int unit = 0; unit < UNITS; unit++) {
        values[unit] -=
            rate * (means[unit] / (float) Math.sqrt(squares[unit]) + DECAY * values[unit]);
      }
      Arrays.fill(gradients, 0);
    }
  }

  CheckersFit(Dice dice) {
    this.dice = dice;
    Arrays.fill(signs, 0, UNITS / 2, 1);
    Arrays.fill(signs, UNITS / 2, UNITS, -1);
    for (int input = 0; input < Network.INPUTS; input++) {
      shared[input] = new Row();
      for (int unit = 0; unit < UNITS; unit++) {
        shared[input].values[unit] = (float) (NOISE * (dice.nextDouble() - 0.5));
      }
      for (Row[] stage : staged) {
        stage[input] = new Row();
      }
    }
    step(0);
  }

  /** Returns the points, from 0 to 1, that a score promises. */
  static double points(double score) {
    return 1 / (1 + StrictMath.exp(-score / Evaluation.ODDS_SCALE));
  }

  /** Learns from so many random samples, in steps that shrink from so many points to nothing. */
  void learn(List<Sample> samples, long count, double firstRate) {
    long batches = count / BATCH;
    Sample[] batch = new Sample[BATCH];
    Pieces[] positions = new Pieces[BATCH];
    for (long done = 0; done < batches; done++) {
      // Fetched together, the samples wait for memory side by side.
      Arrays.setAll(batch, at -> dice.pick(samples));
      Arrays.setAll(positions, at -> pieces(batch[at]));
      for (int at = 0; at < BATCH; at++) {
        addGradients(positions[at], batch[at].points());
      }
      double warmth = Math.min(1, (double) ++steps / WARM_UP_STEPS);
      step((float) (warmth * firstRate * (double) (batches - done) / (double) batches));
    }
  }

  /** Returns the root of the mean squared error in points. */
  double error(List<Sample> samples) {
    double sum = 0;
    for (Sample sample : samples) {
      Pieces pieces = pieces(sample);
      sum += Math.pow(predict(pieces, listInputs(pieces)) - sample.points(), 2);
    }
    return Math.sqrt(sum / samples.size());
  }

  /** Returns the file that a {@link Network} reads. */
  byte[] file() {
    ByteBuffer file = ByteBuffer.allocate(Short.BYTES * Network.STAGES * Network.INPUTS * UNITS);
    for (float[][] stage : weights) {
      for (float[] row : stage) {
        for (float weight : row) {
          file.putShort((short) Math.round(weight * Network.PER_POINT));
        }
      }
    }
    return file.array();
  }

  private void addGradients(Pieces pieces, float points) {
    int count = listInputs(pieces);
    float error = (float) predict(pieces, count) - points;
    for (int unit = 0; unit < UNITS; unit++) {
      // A unit's sign if it is active and else zero, without a branch to mispredict.
      units[unit] = error * Math.max(-1f, Math.min(1f, units[unit] * 1e9f));
    }
    Row[] rows = staged[Network.stage(pieces)];
    for (int at = 0; at < count; at++) {
      add(units, rows[inputs[at]].gradients);
    }
  }

  /** Leaves in each unit what it adds to the score. */
  private double predict(Pieces pieces, int count) {
    float[][] rows = weights[Network.stage(pieces)];
    System.arraycopy(rows[inputs[0]], 0, units, 0, UNITS);
    for (int at = 1; at < count; at++) {
      add(rows[inputs[at]], units);
    }
    for (int unit = 0; unit < UNITS; unit++) {
      units[unit] = signs[unit] * Math.max(0f, units[unit]);
    }
    float score = Evaluation.material(pieces);
    for (int unit = 0; unit < UNITS; unit += 4) {
      score += (units[unit] + units[unit + 1]) + (units[unit + 2] + units[unit + 3]);
    }
    return points(score);
  }

  private int listInputs(Pieces pieces) {
    int count = 0;
    inputs[count++] = Network.BIAS;
    for (int kind = 0; kind < Network.KINDS; kind++) {
      for (long squares = Network.squares(pieces, kind); squares != 0; squares &= squares - 1) {
        inputs[count++] = Network.input(kind, squares);
      }
    }
    return count;
  }

  private void step(float rate) {
    for (int input = 0; input < Network.INPUTS; input++) {
      for (Row[] stage : staged) {
        add(stage[input].gradients, shared[input].gradients);
        stage[input].step(rate);
      }
      shared[input].step(rate);
      for (int stage = 0; stage < Network.STAGES; stage++) {
        System.arraycopy(shared[input].values, 0, weights[stage][input], 0, UNITS);
        add(staged[stage][input].values, weights[stage][input]);
      }
    }
  }

  private static void add(float[] terms, float[] sums) {
    for (int unit = 0; unit < UNITS; unit++) {
      sums[unit] += terms[unit];
    }
  }

  private static Pieces pieces(Sample sample) {
    return new Pieces(sample.own(), sample.other(), sample.kings());
  }
}
