package org.gridhall.othello.search;

import java.util.Arrays;
import java.util.List;

/**
 * The groups of squares whose contents the evaluation looks up. Each shape lies on the board in
 * four turns, which share one table of weights. An index reads a group's squares in base three: 0
 * for the mover's disc, 1 for none and 2 for the other side's.
 */
public final class Patterns {
  private static final int TURNS = 4;

  /** In the order of the fields of {@link PatternIndices}. */
  private static final List<String> SHAPES =
      List.of(
          "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
          "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
          "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5",
          "a1 b1 c1 a2 b2 c2 a3 b3 c3",
          "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",
          "a1 c1 d1 e1 f1 h1 c2 d2 e2 f2",
          "a2 b2 c2 d2 e2 f2 g2 h2",
          "a3 b3 c3 d3 e3 f3 g3 h3",
          "a4 b4 c4 d4 e4 f4 g4 h4",
          "a1 b2 c3 d4 e5 f6 g7 h8",
          "a2 b3 c4 d5 e6 f7 g8",
          "a3 b4 c5 d6 e7 f8",
          "a4 b5 c6 d7 e8");

  /** The shape that is the mirror image of the one before it, and shares its table. */
  private static final int MIRRORED = 2;

  static final int SHAPE_COUNT = SHAPES.size();

  /** Where the weights for the mover's number of moves begin. */
  static final int OWN_MOVES = start(SHAPE_COUNT);

  static final int EMPTIES = OWN_MOVES + Bitboard.SQUARES;

  /** How many weights a stage has. */
  public static final int SIZE = EMPTIES + Bitboard.SQUARES + 1;

  /** How many of them a position uses. */
  public static final int FEATURES = TURNS * SHAPE_COUNT + 2;

  private static final int[] STARTS = starts();

  private Patterns() {}

  /** Fills an array of {@link #FEATURES} numbers with the places of a position's weights. */
  public static void describe(long own, long other, int[] features) {
    PatternIndices indices = new PatternIndices();
    indices.set(own, other);
    long[] words = indices.words();
    int next = 0;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
      for (int turn = 0; turn < TURNS; turn++) {
        features[next++] = STARTS[shape] + (char) (words[shape] >>> (Character.SIZE * turn));
      }
    }
    features[next++] = OWN_MOVES + Long.bitCount(Bitboard.moves(own, other));
    features[next] = EMPTIES + Bitboard.empties(own, other);
  }

  /** Returns for each weight the first of those that a symmetry of its shape makes its equals. */
  public static int[] representatives() {
    int[] first = new int[SIZE];
    Arrays.setAll(first, place -> place);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
      int[] squares = squares(shape);
      for (int symmetry = 1; symmetry < Bitboard.SYMMETRIES; symmetry++) {
        int[] powers = powers(squares, symmetry);
        int[] moved = Arrays.stream(squares).map(square -> powers[square]).toArray();
        int indices = Arrays.stream(moved).allMatch(power -> power > 0) ? size(shape) : 0;
        for (int index = 0; index < indices; index++) {
          int place = STARTS[shape] + index;
          first[place] = Math.min(first[place], STARTS[shape] + reread(index, moved));
        }
      }
    }
    return first;
  }

  /** Returns where a shape's table begins. */
  static int start(int shape) {
    if (shape == 0) {
      return 0;
    }
    return start(shape - 1) + (shape == MIRRORED ? 0 : size(shape - 1));
  }

  /** Returns, by square and shape, what a 1 on the square adds to the indices of all four turns. */
  static long[][] units() {
    long[][] units = new long[Bitboard.SQUARES][SHAPE_COUNT];
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
      long power = 1;
      for (int square : squares(shape)) {
        long disc = 1L << square;
        for (int turn = 0; turn < TURNS; turn++) {
          units[Long.numberOfTrailingZeros(disc)][shape] += power << (Character.SIZE * turn);
          disc = Long.reverseBytes(Bitboard.transposed(disc));
        }
        power *= 3;
      }
    }
    return units;
  }

  /** Returns, by square, the power of three that a symmetry brings there; 0 if none. */
  private static int[] powers(int[] squares, int symmetry) {
    int[] powers = new int[Bitboard.SQUARES];
    int power = 1;
    for (int square : squares) {
      powers[Long.numberOfTrailingZeros(Bitboard.symmetric(1L << square, symmetry))] = power;
      power *= 3;
    }
    return powers;
  }

  private static int reread(int index, int[] powers) {
    int sum = 0;
    int digits = index;
    for (int power : powers) {
      sum += digits % 3 * power;
      digits /= 3;
    }
    return sum;
  }

  private static int[] squares(int shape) {
    String names = SHAPES.get(shape);
    int[] squares = new int[(names.length() + 1) / 3];
    for (int i = 0; i < squares.length; i++) {
      squares[i] = names.charAt(3 * i) - 'a' + 8 * (names.charAt(3 * i + 1) - '1');
    }
    return squares;
  }

  private static int size(int shape) {
    return (int) Math.pow(3, squares(shape).length);
  }

  private static int[] starts() {
    int[] starts = new int[SHAPE_COUNT];
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
      starts[shape] = start(shape);
    }
    return starts;
  }
}
