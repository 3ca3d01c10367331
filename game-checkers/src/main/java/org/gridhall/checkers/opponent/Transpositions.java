package org.gridhall.checkers.opponent;

import java.util.Arrays;

/**
 * What searches have found, in 32 MB. Threads share it without locks: a key is stored mixed with
 * its entry, so a pair that two threads tore matches no position.
 */
final class Transpositions {
  static final long MISSING = 0;
  static final int AT_LEAST = 1;
  static final int AT_MOST = 2;

  /** A bucket has two pairs: the deepest entry of this search, and the latest other one. */
  private static final int BUCKET = 4;

  private static final int BUCKETS = 1 << 20;
  private static final int DEPTH_SHIFT = 16;
  private static final int MOVE_SHIFT = 24;
  private static final int BOUND_SHIFT = 32;
  private static final int AGE_SHIFT = 40;
  private static final int BYTE = 0xff;

  private final long[] slots = new long[BUCKETS * BUCKET];
  private long age;

  static int score(long entry) {
    return (short) entry;
  }

  static int depth(long entry) {
    return (int) (entry >>> DEPTH_SHIFT) & BYTE;
  }

  /** Returns the best move's place in the list of legal moves. */
  static int move(long entry) {
    return (int) (entry >>> MOVE_SHIFT) & BYTE;
  }

  static boolean has(long entry, int bound) {
    return (entry >>> BOUND_SHIFT & bound) != 0;
  }

  /** Lets the entries so far give way to those of a new search. */
  void age() {
    age = (age + 1) & BYTE;
  }

  void clear() {
    Arrays.fill(slots, 0);
  }

  long find(long key) {
    int first = bucket(key);
    for (int at = first; at < first + BUCKET; at += 2) {
      long entry = slots[at + 1];
      if ((slots[at] ^ entry) == key) {
        return entry;
      }
    }
    return MISSING;
  }

  void store(long key, int score, int bounds, int depth, int move) {
    int at = bucket(key);
    long kept = slots[at + 1];
    if ((slots[at] ^ kept) != key && kept >>> AGE_SHIFT == age && depth(kept) > depth) {
      at += 2;
    }
    long entry =
        age << AGE_SHIFT
            | (long) bounds << BOUND_SHIFT
            | (long) move << MOVE_SHIFT
            | (long) depth << DEPTH_SHIFT
            | (score & 0xffff);
    slots[at] = key ^ entry;
    slots[at + 1] = entry;
  }

  private static int bucket(long key) {
    return ((int) key & (BUCKETS - 1)) * BUCKET;
  }
}
