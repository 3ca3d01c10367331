package org.gridhall.samegame.solver;

import java.util.Arrays;
import java.util.List;
import org.gridhall.core.TextResource;

/**
 * What one kind's tiles promise to add to the score: a sum of terms, whose weights depend on how
 * many tiles the kind has and how many others there are. They are known at the knots of a grid over
 * those two numbers, and blended in between. The leader, the kind with most tiles, is the one to
 * save up: it has a grid of its own, and its tiles are not among the others of any other kind.
 */
public final class Weights {
  /** The terms are the counts of a {@link KindFeatures}, then this one, which is always 1. */
  public static final int CONSTANT = KindFeatures.COUNTS;

  /** The term (n − 2)² for n tiles: what they would score as one group. */
  public static final int SQUARE = CONSTANT + 1;

  /** The board's columns. It and the next term count for the leader only. */
  public static final int COLUMNS = SQUARE + 1;

  /** The steps in height between the board's columns. */
  public static final int ROUGHNESS = COLUMNS + 1;

  /** How many weights a knot has. */
  public static final int TERMS = ROUGHNESS + 1;

  /** The kind's tiles at the knots. */
  public static final List<Integer> OWN = List.of(2, 5, 12, 24, 40, 64);

  /** The other tiles at the knots, which vary faster in the list of all weights. */
  public static final List<Integer> OTHERS = List.of(0, 8, 24, 56, 110, 190);

  /** The weights that {@code benchmarks/run samegame-train} found. */
  public static final Weights TRAINED = read("weights.txt");

  /**
   * Training rewards boards that stay in the beam, and so comes out timid. Games in pairs on random
   * deals scored more with more faith in the leader's one group, and more care for the other kinds
   * and for the opening.
   */
  private static final double LEADER_SQUARE_SHIFT = 0.1;

  private static final double FOLLOWER_SQUARE_SHIFT = -0.04;
  private static final double LEADER_SCALE = 0.82;
  private static final double FOLLOWER_SCALE = 1.3;
  private static final double OPENING_SCALE = 1.2;
  private static final int OPENING_OTHERS = 110;

  /** The weights that the solver plays with. */
  static final Weights CORRECTED = TRAINED.corrected();

  /** Hears how much one of all the weights counts toward a term's weight. */
  public interface Blend {
    /** The index is into the list of all weights, and modulo {@link #TERMS} it is the term. */
    void add(int index, double share);
  }

  private final double[] all;

  /** Takes the terms' weights knot by knot, with the leader's grid last. */
  public Weights(double[] all) {
    this.all = all.clone();
  }

  /** Returns the list of all weights. */
  public double[] all() {
    return all.clone();
  }

  /** Names the weights that apply to a kind. One beyond the grid is a smaller one, magnified. */
  public static void blend(boolean leads, int own, int others, Blend blend) {
    double zoom = Math.max(1, (double) own / OWN.get(OWN.size() - 1));
    double row = position(OWN, own / zoom);
    double column = position(OTHERS, others / zoom);
    for (int knotRow = (int) row; knotRow < row + 1; knotRow++) {
      for (int knotColumn = (int) column; knotColumn < column + 1; knotColumn++) {
        double share = (1 - Math.abs(row - knotRow)) * (1 - Math.abs(column - knotColumn));
        int knot = ((knotRow + (leads ? OWN.size() : 0)) * OTHERS.size() + knotColumn) * TERMS;
        for (int term = 0; term < TERMS; term++) {
          double scale = term == CONSTANT ? zoom * zoom : zoom;
          blend.add(knot + term, term == SQUARE ? share : share * scale);
        }
      }
    }
  }

  /** Returns the weight of each term for a kind. */
  float[] forKind(boolean leads, int own, int others) {
    float[] weights = new float[TERMS];
    blend(
        leads,
        own,
        others,
        (index, share) -> weights[index % TERMS] += (float) (share * all[index]));
    return weights;
  }

  private Weights corrected() {
    double[] changed = all();
    for (int index = 0; index < all.length; index++) {
      boolean leads = index >= all.length / 2;
      boolean opening = OTHERS.get(index / TERMS % OTHERS.size()) >= OPENING_OTHERS;
      if (index % TERMS == SQUARE) {
        changed[index] += leads ? LEADER_SQUARE_SHIFT : FOLLOWER_SQUARE_SHIFT;
      } else if (index % TERMS != CONSTANT) {
        changed[index] *= (leads ? LEADER_SCALE : FOLLOWER_SCALE) * (opening ? OPENING_SCALE : 1);
      }
    }
    return new Weights(changed);
  }

  /** Returns where a number lies among knots: 1.5 is halfway from the second to the third. */
  private static double position(List<Integer> knots, double number) {
    for (int next = 1; next < knots.size(); next++) {
      if (number < knots.get(next)) {
        int last = knots.get(next - 1);
        return next - 1 + Math.max(0, number - last) / (knots.get(next) - last);
      }
    }
    return knots.size() - 1;
  }

  /** A line has a knot's two numbers and then its weights. */
  private static Weights read(String name) {
    return new Weights(
        TextResource.read(Weights.class, name)
            .lines()
            .filter(line -> !line.startsWith("#"))
            .flatMap(line -> Arrays.stream(line.strip().split(" +", -1)).skip(2))
            .mapToDouble(Double::parseDouble)
            .toArray());
  }
}
