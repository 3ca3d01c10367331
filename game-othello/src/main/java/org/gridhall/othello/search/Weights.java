package org.gridhall.othello.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.zip.GZIPInputStream;

/** What each of the {@link Patterns} adds to the final margin, at each stage of the game. */
public final class Weights {
  /** Estimates count in eighths of a disc. */
  public static final int DISC = 8;

  /** How many numbers of empty squares share a stage. */
  public static final int STAGE_LENGTH = 5;

  /** How many tables of weights there are. */
  public static final int STAGES = 11;

  /** The weights that come with the game. */
  public static final Weights TRAINED = new Weights(Weights::read);

  private final IntFunction<byte[]> source;
  private final AtomicReferenceArray<byte[]> tables = new AtomicReferenceArray<>(STAGES);

  /** Takes a source of {@link Patterns#SIZE} weights for each stage, which is asked when needed. */
  public Weights(IntFunction<byte[]> source) {
    this.source = source;
  }

  /** Returns the stage that serves so many empty squares. */
  public static int stage(int empties) {
    return Math.max(0, Math.min(STAGES - 1, empties / STAGE_LENGTH - 1));
  }

  /** Returns the number of empty squares in the middle of a stage. */
  public static int middle(int stage) {
    return (stage + 1) * STAGE_LENGTH + STAGE_LENGTH / 2;
  }

  /** Returns the name of a stage's resource. */
  public static String fileName(int stage) {
    // The first use of + on strings takes a new JVM longer than reading the file.
    return "weights/".concat(Integer.toString(stage)).concat(".gz");
  }

  byte[] table(int empties) {
    int stage = stage(empties);
    if (tables.get(stage) == null) {
      tables.compareAndSet(stage, null, source.apply(stage));
    }
    return tables.get(stage);
  }

  private static byte[] read(int stage) {
    try (InputStream packed = Weights.class.getResourceAsStream(fileName(stage));
        InputStream bytes = new GZIPInputStream(Objects.requireNonNull(packed), 1 << 16)) {
      return bytes.readNBytes(Patterns.SIZE);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
