package org.gridhall.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Seeded chance: the SplitMix64 generator, frozen, so that a seed gives the same numbers on every
 * machine and in every release, and neighbouring seeds give unrelated ones.
 *
 * <p>Dice change as they are rolled, and belong to one thread. For chance during play, keep a
 * {@code long} in the state, roll {@code Dice.seeded} of it, and store {@link #nextLong} for the
 * next turn.
 */
public final class Dice {
  private long counter;

  private Dice(long seed) {
    this.counter = seed;
  }

  /** Returns dice that start from a seed. */
  public static Dice seeded(long seed) {
    return new Dice(seed);
  }

  /** Returns 64 random bits. */
  public long nextLong() {
    counter += 0x9E3779B97F4A7C15L;
    long mixed = (counter ^ (counter >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  /** Returns a number from 0 up to, but not including, a positive bound. */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("The bound must be positive, not " + bound);
    }
    // With 63 bits the remainder's bias is below one in four billion.
    return (int) ((nextLong() >>> 1) % bound);
  }

  /** Returns a number from 0 up to, but not including, 1. */
  public double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1.0p-53;
  }

  /** Returns one element of a list that is not empty. */
  public <T> T pick(List<T> items) {
    return items.get(nextInt(items.size()));
  }

  /** Returns a new, modifiable list of the items in random order. */
  public <T> List<T> shuffled(List<T> items) {
    List<T> shuffled = new ArrayList<>(items);
    for (int last = shuffled.size() - 1; last > 0; last--) {
      Collections.swap(shuffled, last, nextInt(last + 1));
    }
    return shuffled;
  }
}
