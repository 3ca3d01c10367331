package org.gridhall.samegame.solver;

/**
 * The counts, tallies and hash of a {@link BitBoard}. One board of a search is much like the next,
 * so an update looks only at the words and columns that differ.
 */
final class BoardFeatures {
  private final BitBoard board;
  private final ColumnPacking lanes;
  private final int kinds;

  /** Indexed like the board's tiles. */
  private final long[] seen;

  private final long[] wordTallies;

  /** By word, the places that differ from those seen. */
  private final long[] changes;

  /** By word, the tiles of all kinds. */
  private final long[] filled;

  private final long[] tallies;
  private final int[] counts;

  /** By column, counted from 1, with an empty one at either end. */
  private final long[] columnHashes;

  private long hash;

  /** Starts with the features of an empty board. */
  BoardFeatures(BitBoard board) {
    this.board = board;
    lanes = board.lanes();
    kinds = board.kinds();
    seen = new long[board.tiles().length];
    wordTallies = new long[seen.length];
    changes = new long[board.words() + 2];
    filled = new long[changes.length];
    tallies = new long[kinds];
    counts = new int[kinds];
    columnHashes = new long[board.words() * lanes.perWord() + 2];
  }

  /** Takes over what another instance has seen, as the start for an update. */
  void copy(BoardFeatures other) {
    System.arraycopy(other.seen, 0, seen, 0, seen.length);
    System.arraycopy(other.wordTallies, 0, wordTallies, 0, seen.length);
    System.arraycopy(other.tallies, 0, tallies, 0, kinds);
    System.arraycopy(other.counts, 0, counts, 0, kinds);
    System.arraycopy(other.columnHashes, 0, columnHashes, 0, columnHashes.length);
    hash = other.hash;
  }

  /** Catches up with the board. */
  void update() {
    long[] tiles = board.tiles();
    for (int word = 1; word <= board.words(); word++) {
      long changed = 0;
      long any = 0;
      for (int index = word * kinds; index < (word + 1) * kinds; index++) {
        changed |= tiles[index] ^ seen[index];
        any |= tiles[index];
      }
      changes[word] = changed;
      filled[word] = any;
    }
    for (int word = 1; word <= board.words(); word++) {
      long beside = lanes.leftOf(0, changes[word - 1]) | lanes.rightOf(0, changes[word + 1]);
      if ((changes[word] | beside) != 0) {
        recount(tiles, word);
      }
      for (long tops = lanes.occupied(changes[word]); tops != 0; tops &= tops - 1) {
        rehash(tiles, word, Long.numberOfTrailingZeros(tops));
      }
    }
  }

  /** Sets the board back to what it was at the last update. */
  void restore() {
    board.load(seen, kinds);
  }

  int kinds() {
    return kinds;
  }

  int count(int kind) {
    return counts[kind];
  }

  long tally(int kind) {
    return tallies[kind];
  }

  int columns() {
    int columns = 0;
    for (long tiles : filled) {
      columns += Long.bitCount(tiles & lanes.bottoms());
    }
    return columns;
  }

  /** Returns the sum of the steps in height from each column to the next, and to the floor. */
  int roughness() {
    int steps = 0;
    for (int word = 1; word < filled.length - 1; word++) {
      steps += Long.bitCount(filled[word] ^ lanes.rightOf(filled[word], filled[word + 1]));
    }
    return steps;
  }

  /** Returns the kind with most tiles. */
  int leader() {
    int leader = 0;
    for (int kind = 1; kind < kinds; kind++) {
      leader = counts[kind] > counts[leader] ? kind : leader;
    }
    return leader;
  }

  /** Returns whether some kind is down to one tile, so that the board cannot be cleared. */
  boolean hasStranded() {
    boolean stranded = false;
    for (int count : counts) {
      stranded |= count == 1;
    }
    return stranded;
  }

  /** Returns the sum of the columns' hashes, so a change to some columns always adds the same. */
  long hash() {
    return hash;
  }

  /** Returns the hash of some columns, counted from 0, and of one more on either side. */
  long hashAround(int firstColumn, int lastColumn) {
    long sum = 0;
    for (int column = firstColumn; column <= lastColumn + 2; column++) {
      sum += columnHashes[column];
    }
    return sum;
  }

  private void recount(long[] tiles, int word) {
    for (int kind = 0; kind < kinds; kind++) {
      int index = word * kinds + kind;
      long tally = KindFeatures.of(lanes, tiles[index - kinds], tiles[index], tiles[index + kinds]);
      tallies[kind] += tally - wordTallies[index];
      counts[kind] += Long.bitCount(tiles[index]) - Long.bitCount(seen[index]);
      wordTallies[index] = tally;
      seen[index] = tiles[index];
    }
  }

  private void rehash(long[] tiles, int word, int topBit) {
    int column = board.column(word, topBit) + 1;
    long lane = (1L << topBit) - (1L << (topBit + 1 - lanes.bits()));
    long mixed = 0;
    for (int index = word * kinds; index < (word + 1) * kinds; index++) {
      mixed = (mixed + (tiles[index] & lane)) * 0xBF58476D1CE4E5B9L;
      mixed ^= mixed >>> 32;
    }
    // An empty column stays 0, as it was before the first update.
    mixed *= 0x94D049BB133111EBL + 2L * column;
    mixed ^= mixed >>> 29;
    hash += mixed - columnHashes[column];
    columnHashes[column] = mixed;
  }
}
