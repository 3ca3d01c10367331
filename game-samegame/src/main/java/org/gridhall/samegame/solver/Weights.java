package org.gridhall.samegame.solver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * What one kind's tiles promise to add to the score: a sum of terms, whose weights depend on how
 * many tiles the kind has and how many others there are. They are known at the knots of a grid over
 * those two numbers, and blended in between. The leader, the kind with most tiles, is the one to
 * save up: it has a grid of its own, and its tiles are not among the others of any other kind.
 */
public final class Weights {
  /** The terms are the counts of a {@link Tally}, then this one, which is always 1. */
  public static final int CONSTANT = Tally.COUNTS;

  /** The last term: (n − 2)² for n tiles, what they would score as one group. */
  public static final int SQUARE = CONSTANT + 1;

  /** How many weights a knot has. */
  public static final int TERMS = SQUARE + 1;

  /** The kind's tiles at the knots. */
  public static final List<Integer> OWN = List.of(2, 5, 12, 24, 40, 64);

  /** The other tiles at the knots, which vary faster in the list of all weights. */
  public static final List<Integer> OTHERS = List.of(0, 8, 24, 56, 110, 190);

  /** The weights that {@code benchmarks/run samegame-train} found. */
  public static final Weights TRAINED = read("weights.txt");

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

  /** Returns the last term's value. */
  public static int square(int own) {
    return own > 2 ? (own - 2) * (own - 2) : 0;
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
        for (int count = 0; count < Tally.COUNTS; count++) {
          blend.add(knot + count, share * zoom);
        }
        blend.add(knot + CONSTANT, share * zoom * zoom);
        blend.add(knot + SQUARE, share);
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
    try (InputStream file = Objects.requireNonNull(Weights.class.getResourceAsStream(name), name)) {
      return new Weights(
          new String(file.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> !line.startsWith("#"))
              .flatMap(line -> Arrays.stream(line.strip().split(" +", -1)).skip(2))
              .mapToDouble(Double::parseDouble)
              .toArray());
    } catch (IOException cause) {
      throw new UncheckedIOException(cause);
    }
  }
}
