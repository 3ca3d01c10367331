package org.gridhall.othello.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** What each of the {@link Patterns} adds to the final margin, at each stage of the game. */
public final class Weights {
  /** Estimates count in eighths of a disc. */
  public static final int DISC = 8;

  /** How many weights there are: a table of features for every ten empty squares. */
  public static final int SIZE = 6 * Patterns.SIZE;

  private final byte[] values;

  /** Takes {@link #SIZE} weights. */
  public Weights(byte[] values) {
    if (values.length != SIZE) {
      throw new IllegalArgumentException(values.length + " weights do not fit the patterns");
    }
    this.values = values.clone();
  }

  /** Returns the weights that come with the game, which are read when first wanted. */
  static Weights trained() {
    return Trained.WEIGHTS;
  }

  /** Returns where the table begins that serves this many empty squares. */
  public static int stageStart(int empties) {
    return Math.max(0, Math.min(59, empties - 2)) / 10 * Patterns.SIZE;
  }

  /** Estimates the mover's final margin. The array is scratch space for the features. */
  int estimate(long own, long other, int[] features) {
    Patterns.describe(own, other, features);
    int start = stageStart(Bitboard.empties(own, other));
    int sum = 0;
    for (int feature : features) {
      sum += values[start + feature];
    }
    int shortOfWipeOut = Bitboard.SQUARES * DISC - 1;
    return Math.max(-shortOfWipeOut, Math.min(shortOfWipeOut, sum));
  }

  private static final class Trained {
    static final Weights WEIGHTS = read();

    private static Weights read() {
      try (InputStream packed = Weights.class.getResourceAsStream("weights.gz");
          InputStream bytes = new GZIPInputStream(Objects.requireNonNull(packed), 1 << 16)) {
        return new Weights(bytes.readAllBytes());
      } catch (IOException unreadable) {
        throw new UncheckedIOException(unreadable);
      }
    }
  }
}
