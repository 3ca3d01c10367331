package org.gridhall.checkers.opponent;

import java.util.Arrays;

/**
 * What searches have found. Threads share it without locks: a key is stored mixed with its entry,
 * so a pair that two threads tore matches no position.
 *
 * <p>Getting so much memory at once would hold up a cancelled search. So all pages are one at
 * first, and are told apart one by one as the table is used.
 */
final class TranspositionTable {
  static final long MISSING = 0;
  static final int AT_LEAST = 1;
  static final int AT_MOST = 2;

  /** A bucket has two pairs: the deepest entry of this search, and the latest other one. */
  private static final int BUCKET = 4;

  private static final int DEPTH_SHIFT = 16;
  private static final int MOVE_SHIFT = 24;
  private static final int BOUND_SHIFT = 32;
  private static final int AGE_SHIFT = 40;
  private static final int BYTE = 0xff;

  private static final int LARGEST_PAGE = 1 << 19;
  private static final int STORES_BETWEEN_PAGES = 4096;

  private final int pageSize;
  private final long[][] pages;
  private int ownPages = 1;
  private int stores;

  /** Is mixed into every key, so that changing it forgets everything at once. */
  private long salt;

  private long age;

  /** Takes the binary logarithm of the number of buckets, which have 32 bytes. */
  TranspositionTable(int bits) {
    pageSize = Math.min(LARGEST_PAGE, BUCKET << bits);
    pages = new long[(BUCKET << bits) / pageSize][];
    Arrays.fill(pages, new long[pageSize]);
  }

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
    salt = Pieces.mixed(salt + 1);
    age();
  }

  long find(long position) {
    long key = position ^ salt;
    long[] slots = page(key);
    int first = bucket(key);
    for (int at = first; at < first + BUCKET; at += 2) {
      long entry = slots[at + 1];
      if ((slots[at] ^ entry) == key) {
        return entry;
      }
    }
    return MISSING;
  }

  void store(long position, int score, int bounds, int depth, int move) {
    if (ownPages < pages.length && ++stores % STORES_BETWEEN_PAGES == 0) {
      addPage();
    }
    long key = position ^ salt;
    long[] slots = page(key);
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

  private synchronized void addPage() {
    if (ownPages < pages.length) {
      pages[ownPages++] = new long[pageSize];
    }
  }

  private long[] page(long key) {
    return pages[(int) (key >>> Integer.SIZE) & (pages.length - 1)];
  }

  private int bucket(long key) {
    return (int) key & (pageSize - BUCKET);
  }
}
