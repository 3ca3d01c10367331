package org.gridhall.othello.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Sound moves in the first positions of 8 by 8. The file is a sorted list of their {@linkplain #key
 * keys}, eight bytes each.
 */
public final class OpeningBook {
  /** The name of the resource. */
  public static final String FILE = "book.bin";

  /** The book has no position with fewer empty squares. */
  public static final int FEWEST_EMPTIES = 40;

  /** Matches between engines are played without books. */
  private static final boolean IN_USE = !"false".equals(System.getProperty("gridhall.books"));

  private static final long[] KEYS = IN_USE ? read() : new long[0];

  private OpeningBook() {}

  /** Returns the squares that the book recommends: none, once the game has left it. */
  public static List<Integer> squares(Grid grid) {
    if (!grid.isStandard() || grid.empties() < FEWEST_EMPTIES) {
      return List.of();
    }
    Discs position = grid.discs();
    long before = position.key();
    return position.squares().stream()
        .filter(square -> Arrays.binarySearch(KEYS, key(before, position.after(square))) >= 0)
        .toList();
  }

  /** Returns the hash of a move in a position, which is the same in every symmetry. */
  public static long key(Discs position, int square) {
    return key(position.key(), position.after(square));
  }

  private static long key(long before, Discs after) {
    return TranspositionTable.key(before, after.key());
  }

  private static long[] read() {
    try (InputStream file = Objects.requireNonNull(OpeningBook.class.getResourceAsStream(FILE))) {
      byte[] bytes = file.readAllBytes();
      long[] keys = new long[bytes.length / Long.BYTES];
      ByteBuffer.wrap(bytes).asLongBuffer().get(keys);
      return keys;
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
