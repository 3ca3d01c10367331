package org.gridhall.samegame.solver;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The search's board: for each kind, a bit for each of its tiles, in words of {@link
 * ColumnPacking}. It goes through its groups one by one, and removes one, without allocating.
 *
 * <p>Kinds are renumbered from 0 without gaps. Words are numbered from 1, with an empty one at
 * either end. A move is the number of its group's lowest bit, counted through all words.
 */
final class BitBoard {
  /** Beyond this, even the narrowest beam is too slow for a hint. */
  static final int MOST_TILES = 1000;

  private final ColumnPacking lanes;
  private final int kinds;
  private final int words;

  /** Indexed by {@code word * kinds + kind}. */
  private final long[] tiles;

  private final byte[] laneOfBit = new byte[Long.SIZE];

  /** Where {@link #nextGroup} is, and the tiles of the groups that it has yet to visit. */
  private int cursorWord;

  private int cursorKind;
  private final long[] unvisited;

  /** The chosen group, by word. */
  private final long[] group;

  private int groupKind;
  private int groupSize;
  private int firstWord;
  private int lastWord;

  /** Copies a {@link MutableBoard} that {@link #fits}. */
  BitBoard(MutableBoard mutable) {
    int[] present =
        IntStream.range(0, MutableBoard.MOST_KINDS).filter(k -> mutable.count(k) > 0).toArray();
    lanes = ColumnPacking.forHeight(mutable.tallest());
    kinds = present.length;
    words = (mutable.columns() + lanes.perWord() - 1) / lanes.perWord();
    tiles = new long[(words + 2) * kinds];
    unvisited = new long[tiles.length];
    group = new long[words + 2];
    for (int bit = 0; bit < Long.SIZE; bit++) {
      laneOfBit[bit] = (byte) (bit / lanes.bits());
    }
    for (int column = 0; column < mutable.columns(); column++) {
      int word = 1 + column / lanes.perWord();
      for (int level = 0; mutable.kindAt(column, level) != MutableBoard.NONE; level++) {
        int kind = Arrays.binarySearch(present, mutable.kindAt(column, level));
        tiles[word * kinds + kind] |= 1L << (column % lanes.perWord() * lanes.bits() + level);
      }
    }
  }

  static boolean fits(MutableBoard mutable) {
    return mutable.tiles() > 0
        && mutable.tiles() <= MOST_TILES
        && mutable.count(mutable.commonestKind()) <= KindFeatures.MOST_TILES
        && mutable.tallest() <= ColumnPacking.TALLEST;
  }

  ColumnPacking lanes() {
    return lanes;
  }

  int words() {
    return words;
  }

  /** Returns the board's own array, for reading. */
  long[] tiles() {
    return tiles;
  }

  int column(int word, int bit) {
    return (word - 1) * lanes.perWord() + laneOfBit[bit];
  }

  int kinds() {
    return kinds;
  }

  /** Returns how many longs {@link #save} writes. */
  int size() {
    return words * kinds;
  }

  void save(long[] to, int at) {
    System.arraycopy(tiles, kinds, to, at, size());
  }

  void load(long[] from, int at) {
    System.arraycopy(from, at, tiles, kinds, size());
  }

  void play(int move) {
    int word = move / Long.SIZE;
    long bit = 1L << move;
    int kind = 0;
    while ((tiles[word * kinds + kind] & bit) == 0) {
      kind++;
    }
    choose(word, kind, bit);
    removeGroup();
  }

  /**
   * Plays a move on a {@link MutableBoard} that stands as the board did when the move was found.
   */
  void playOn(MutableBoard mutable, int move) {
    int bit = move % Long.SIZE;
    mutable.remove(column(move / Long.SIZE, bit), bit % lanes.bits());
  }

  /** Starts on the groups of the board as it stands, and returns whether it has any. */
  boolean findGroups() {
    long any = 0;
    for (int index = kinds; index < tiles.length - kinds; index++) {
      long here = tiles[index];
      // A group's lowest bit has a like neighbour above it or to its right.
      unvisited[index] = here & ((here >>> 1) | lanes.rightOf(here, tiles[index + kinds]));
      any |= unvisited[index];
    }
    cursorWord = 1;
    cursorKind = 0;
    return any != 0;
  }

  /** Chooses the next group, and returns whether there was one. */
  boolean nextGroup() {
    while (unvisited[cursorWord * kinds + cursorKind] == 0) {
      if (++cursorKind == kinds) {
        cursorKind = 0;
        if (++cursorWord > words) {
          return false;
        }
      }
    }
    choose(cursorWord, cursorKind, Long.lowestOneBit(unvisited[cursorWord * kinds + cursorKind]));
    groupSize = 0;
    for (int word = firstWord; word <= lastWord; word++) {
      unvisited[word * kinds + groupKind] &= ~group[word];
      groupSize += Long.bitCount(group[word]);
    }
    return true;
  }

  int groupKind() {
    return groupKind;
  }

  int groupSize() {
    return groupSize;
  }

  int groupMove() {
    return firstWord * Long.SIZE + Long.numberOfTrailingZeros(group[firstWord]);
  }

  int groupFirstColumn() {
    return column(firstWord, Long.numberOfTrailingZeros(group[firstWord]));
  }

  int groupLastColumn() {
    return column(lastWord, Long.SIZE - 1 - Long.numberOfLeadingZeros(group[lastWord]));
  }

  /** Removes the chosen group, and returns whether that made columns slide. */
  boolean removeGroup() {
    boolean slid = false;
    for (int word = lastWord; word >= firstWord; word--) {
      long emptied = group[word] & lanes.bottoms() & ~fall(word);
      while (emptied != 0) {
        long bottom = Long.highestOneBit(emptied);
        closeColumn(word, bottom);
        emptied ^= bottom;
        slid = true;
      }
    }
    return slid;
  }

  /** Finds the group whose lowest bit is given. It may wind back and forth between words. */
  private void choose(int startWord, int kind, long lowest) {
    for (int word = firstWord; word <= lastWord; word++) {
      group[word] = 0;
    }
    groupKind = kind;
    firstWord = startWord;
    lastWord = startWord;
    group[startWord] = lowest;
    int word = startWord;
    while (word <= lastWord) {
      int index = word * kinds + kind;
      long here = lanes.spread(group[word], tiles[index]);
      long ahead = (here >>> lanes.toLast()) & tiles[index + kinds];
      long behind = (here << lanes.toLast()) & tiles[index - kinds] & ~group[word - 1];
      group[word] = here;
      group[word + 1] |= ahead;
      group[word - 1] |= behind;
      lastWord = ahead == 0 ? lastWord : Math.max(lastWord, word + 1);
      word += behind == 0 ? 1 : -1;
    }
  }

  /** Closes the group's holes in a word, one in each lane at a time. Returns the tiles left. */
  private long fall(int word) {
    long holes = group[word];
    long left = 0;
    while (holes != 0) {
      long staying = lanes.below(holes);
      long falling = lanes.cells() & ~staying;
      left = 0;
      for (int index = word * kinds; index < (word + 1) * kinds; index++) {
        tiles[index] = (tiles[index] & staying) | ((tiles[index] >>> 1) & falling);
        left |= tiles[index];
      }
      holes = (holes >>> 1) & falling;
    }
    return left;
  }

  /** Slides everything to the right of an empty lane, given by its lowest bit, over it. */
  private void closeColumn(int word, long bottom) {
    for (int index = word * kinds; index < tiles.length - kinds; index++) {
      long staying = index < (word + 1) * kinds ? bottom - 1 : 0;
      long slid = lanes.rightOf(tiles[index], tiles[index + kinds]);
      tiles[index] = (tiles[index] & staying) | (slid & ~staying);
    }
  }
}
