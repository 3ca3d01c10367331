package org.gridhall.othello.search;

import java.util.Arrays;

/**
 * Remembers bounds and best moves in a fixed space. Threads share it without locks: a key is stored
 * xor its entry, so a half-written pair matches no position.
 *
 * <p>Getting all of a large table's memory at once would hold up a cancelled search. So its pages
 * are one at first, and are told apart one by one as it is used.
 */
final class TranspositionTable {
  /** Beyond every score. */
  static final int INFINITY = 30_000;

  static final int NO_MOVE = -1;

  /** The entry of a position that is not remembered: no bounds, no move and no depth. */
  static final long UNKNOWN = entry(-INFINITY, INFINITY, NO_MOVE, 0);

  /** Two entries with their keys: one kept for its depth, and the latest. */
  private static final int BUCKET = 4;

  private static final int LARGEST_PAGE = 1 << 19;
  private static final int STORES_BETWEEN_PAGES = 4096;

  private final long[][] pages;
  private int ownPages = 1;
  private int stores;
  private int age;

  /** Makes room for two to the power of {@code bits} entries, of 16 bytes each. */
  TranspositionTable(int bits) {
    int page = Math.min(LARGEST_PAGE, 2 << bits);
    pages = new long[(2 << bits) / page][];
    Arrays.fill(pages, new long[page]);
  }

  static long key(long own, long other) {
    return mixed(mixed(own) + other);
  }

  /** The finaliser of SplitMix64. */
  static long mixed(long bits) {
    long once = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    long twice = (once ^ (once >>> 27)) * 0x94D049BB133111EBL;
    return twice ^ (twice >>> 31);
  }

  static int lower(long entry) {
    return (short) entry;
  }

  static int upper(long entry) {
    return (short) (entry >>> 16);
  }

  static int move(long entry) {
    return (short) (entry >>> 32);
  }

  static int depth(long entry) {
    return (int) (entry >>> 48) & 0xFF;
  }

  /** Lets what is stored from now on displace what earlier questions left. */
  void beginQuestion() {
    age = (age + 1) & 0xFF;
  }

  long find(long key) {
    long[] slots = page(key);
    int at = bucket(key, slots);
    long deepest = slots[at + 1];
    if ((slots[at] ^ deepest) == key) {
      return deepest;
    }
    long latest = slots[at + 3];
    return (slots[at + 2] ^ latest) == key ? latest : UNKNOWN;
  }

  /**
   * Stores the result of a search between two bounds, beside what one as deep has shown. A deeper
   * result stays.
   */
  void store(long key, int depth, int alpha, int beta, int score, int move) {
    if (ownPages < pages.length && ++stores % STORES_BETWEEN_PAGES == 0) {
      addPage();
    }
    long known = find(key);
    if (depth(known) > depth) {
      return;
    }
    long bounds = depth(known) == depth ? known : UNKNOWN;
    int lower = score > alpha ? score : Math.min(score, lower(bounds));
    int upper = score < beta ? score : Math.max(score, upper(bounds));
    int best = score > alpha || move(known) == NO_MOVE ? move : move(known);
    long entry = entry(lower, upper, best, depth) | ((long) age << 56);
    long[] slots = page(key);
    int at = bucket(key, slots);
    long deepest = slots[at + 1];
    if ((slots[at] ^ deepest) != key && depth(deepest) > depth && deepest >>> 56 == age) {
      at += 2;
    }
    slots[at] = key ^ entry;
    slots[at + 1] = entry;
  }

  private synchronized void addPage() {
    if (ownPages < pages.length) {
      pages[ownPages++] = new long[LARGEST_PAGE];
    }
  }

  private long[] page(long key) {
    return pages[(int) (key >>> Integer.SIZE) & (pages.length - 1)];
  }

  private static int bucket(long key, long[] slots) {
    return (int) key & (slots.length - BUCKET);
  }

  private static long entry(int lower, int upper, int move, int depth) {
    return (lower & 0xFFFFL)
        | ((upper & 0xFFFFL) << 16)
        | ((move & 0xFFFFL) << 32)
        | ((long) depth << 48);
  }
}
