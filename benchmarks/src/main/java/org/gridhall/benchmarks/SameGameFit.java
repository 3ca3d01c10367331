package org.gridhall.benchmarks;

import static org.gridhall.samegame.solver.Weights.TERMS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Dice;
import org.gridhall.samegame.solver.KindFeatures;
import org.gridhall.samegame.solver.Scoring;
import org.gridhall.samegame.solver.TrainingSample.Candidate;
import org.gridhall.samegame.solver.TrainingSample.Kind;
import org.gridhall.samegame.solver.TrainingSample.Layer;
import org.gridhall.samegame.solver.Weights;

/**
 * Fits SameGame's weights so that the boards with merit rank high in their layers. A board's share
 * of its layer's merit is taken to grow as e to the power of its value times a sharpness, which is
 * fitted too, for each stage of the game. Steps are Newton's, with a sampled curvature.
 */
final class SameGameFit {
  private static final int TILES_A_STAGE = 25;
  private static final int STAGES = 10;
  private static final double FIRST_SHARPNESS = 0.015;

  /** One layer in so many adds to the curvature, which is slow. */
  private static final int CURVATURE_SAMPLING = 4;

  /** How much of the curvature is carried over from one step to the next. */
  private static final double MEMORY = 0.8;

  /** These hold back weights of which the layers say little. */
  private static final double SMOOTHING = 0.04;

  private static final double DAMPING = 0.004;

  /** What decides which weights apply to a kind. */
  private record Setting(boolean leads, int own, int others) {
    static Setting of(Kind kind) {
      return new Setting(kind.leads(), kind.own(), kind.others());
    }

    void blend(Weights.Blend blend) {
      Weights.blend(leads, own, others, blend);
    }
  }

  private final Map<Setting, double[]> blends = new HashMap<>();
  private final Dice dice = Dice.seeded(1);
  private final int weights;

  /** The weights, then the logarithm of each stage's sharpness. */
  private final double[] unknowns;

  private final double[] gradient;
  private final double[][] curvature;
  private double rounds;

  SameGameFit(double[] first) {
    weights = first.length;
    unknowns = Arrays.copyOf(first, weights + STAGES);
    Arrays.fill(unknowns, weights, unknowns.length, Math.log(FIRST_SHARPNESS));
    gradient = new double[unknowns.length];
    curvature = new double[unknowns.length][unknowns.length];
  }

  double[] weights() {
    return Arrays.copyOf(unknowns, weights);
  }

  void add(Layer layer) {
    // A kind's last tile has a fixed cost, which is not fitted.
    List<Candidate> candidates = layer.candidates().stream().filter(SameGameFit::canClear).toList();
    double merit = candidates.stream().mapToDouble(Candidate::merit).sum();
    if (merit == 0) {
      return;
    }
    int stage = weights + Math.min(STAGES - 1, layer.tiles() / TILES_A_STAGE);
    double sharpness = Math.exp(unknowns[stage]);
    double[] values = candidates.stream().mapToDouble(this::value).toArray();
    double[] chances = chances(values, sharpness);
    double[] surprises = new double[candidates.size()];
    Arrays.setAll(surprises, at -> sharpness * (candidates.get(at).merit() - merit * chances[at]));
    addSlope(gradient, candidates, values, surprises, stage);
    if (dice.nextInt(CURVATURE_SAMPLING) == 0) {
      int drawn = draw(chances);
      Arrays.setAll(surprises, at -> sharpness * ((at == drawn ? 1 : 0) - chances[at]));
      double[] slope = new double[unknowns.length];
      addSlope(slope, candidates, values, surprises, stage);
      addCurvature(slope, merit * CURVATURE_SAMPLING);
    }
  }

  /** Goes a share of the way to the weights that best fit the layers since the last step. */
  void step(double share) {
    rounds = rounds * MEMORY + 1;
    double[][] system = new double[unknowns.length][];
    for (int row = 0; row < system.length; row++) {
      system[row] = Arrays.copyOf(curvature[row], system.length + 1);
      system[row][row] += rounds * DAMPING * stiffness(row);
      system[row][system.length] = gradient[row] * rounds;
      for (int column = 0; column < system.length; column++) {
        curvature[row][column] *= MEMORY;
      }
    }
    int rowOfKnots = Weights.OTHERS.size() * TERMS;
    for (int index = 0; index < weights; index++) {
      if (index % rowOfKnots >= TERMS) {
        tie(system, index, index - TERMS);
      }
      if (index % (weights / 2) >= rowOfKnots) {
        tie(system, index, index - rowOfKnots);
      }
    }
    double[] change = solve(system);
    Arrays.setAll(unknowns, index -> unknowns[index] + share * change[index]);
    Arrays.fill(gradient, 0);
    blends.clear();
  }

  /** Makes one term's weights at neighbouring knots change alike. */
  private void tie(double[][] system, int one, int other) {
    double strength = rounds * SMOOTHING * stiffness(one);
    system[one][one] += strength;
    system[other][other] += strength;
    system[one][other] -= strength;
    system[other][one] -= strength;
  }

  /** Evens out the unknowns' scales: a constant must move far to matter, a square's weight not. */
  private double stiffness(int index) {
    if (index >= weights || index % TERMS == Weights.SQUARE) {
      return index >= weights ? 2_000 : 200_000;
    }
    return index % TERMS == Weights.CONSTANT ? 0.01 : 1;
  }

  private static double[] chances(double[] values, double sharpness) {
    double top = Arrays.stream(values).max().orElseThrow();
    double[] odds =
        Arrays.stream(values).map(value -> Math.exp(sharpness * (value - top))).toArray();
    double all = Arrays.stream(odds).sum();
    return Arrays.stream(odds).map(one -> one / all).toArray();
  }

  private int draw(double[] chances) {
    int drawn = 0;
    for (double left = dice.nextDouble(); drawn < chances.length - 1 && left > chances[drawn]; ) {
      left -= chances[drawn++];
    }
    return drawn;
  }

  private void addSlope(
      double[] slope, List<Candidate> candidates, double[] values, double[] surprises, int stage) {
    Map<Setting, double[]> termSlopes = new HashMap<>();
    for (int index = 0; index < candidates.size(); index++) {
      slope[stage] += surprises[index] * values[index];
      for (Kind kind : candidates.get(index).kinds()) {
        double[] terms = termSlopes.computeIfAbsent(Setting.of(kind), none -> new double[TERMS]);
        for (int term = 0; term < TERMS; term++) {
          terms[term] += surprises[index] * term(kind, term);
        }
      }
    }
    termSlopes.forEach(
        (setting, terms) -> setting.blend((at, share) -> slope[at] += share * terms[at % TERMS]));
  }

  private void addCurvature(double[] slope, double weight) {
    for (int row = 0; row < slope.length; row++) {
      if (slope[row] != 0) {
        double factor = weight * slope[row];
        double[] sums = curvature[row];
        for (int column = 0; column < slope.length; column++) {
          sums[column] += factor * slope[column];
        }
      }
    }
  }

  private double value(Candidate candidate) {
    double value = candidate.points();
    for (Kind kind : candidate.kinds()) {
      double[] blend = blends.computeIfAbsent(Setting.of(kind), this::blend);
      for (int term = 0; term < TERMS; term++) {
        value += blend[term] * term(kind, term);
      }
    }
    return value;
  }

  private double[] blend(Setting setting) {
    double[] blend = new double[TERMS];
    setting.blend((at, share) -> blend[at % TERMS] += share * unknowns[at]);
    return blend;
  }

  private static int term(Kind kind, int term) {
    return switch (term) {
      case Weights.CONSTANT -> 1;
      case Weights.SQUARE -> Scoring.squareBeyondTwo(kind.own());
      case Weights.COLUMNS -> kind.columns();
      case Weights.ROUGHNESS -> kind.roughness();
      default -> KindFeatures.count(kind.tally(), term);
    };
  }

  private static boolean canClear(Candidate candidate) {
    for (Kind kind : candidate.kinds()) {
      if (kind.own() == 1) {
        return false;
      }
    }
    return true;
  }

  /**
   * Gauss's elimination, which needs no pivots and only one triangle of a symmetric positive
   * system.
   */
  private static double[] solve(double[][] system) {
    int size = system.length;
    for (int pivot = 0; pivot < size; pivot++) {
      for (int row = pivot + 1; row < size; row++) {
        double factor = system[pivot][row] / system[pivot][pivot];
        double[] target = system[row];
        double[] source = system[pivot];
        for (int column = row; column <= size; column++) {
          target[column] -= factor * source[column];
        }
      }
    }
    double[] solution = new double[size];
    for (int row = size - 1; row >= 0; row--) {
      double rest = system[row][size];
      for (int column = row + 1; column < size; column++) {
        rest -= system[row][column] * solution[column];
      }
      solution[row] = rest / system[row][row];
    }
    return solution;
  }
}
