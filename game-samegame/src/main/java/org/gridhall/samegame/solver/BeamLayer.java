package org.gridhall.samegame.solver;

import java.util.Arrays;

/**
 * The best boards found so far with one number of tiles, each once. A board is only noted as the
 * move that leads to it. The layer fills to twice its width and then drops the worse half.
 *
 * <p>Boards with the same number of each kind share a niche, and those behind its best are marked
 * down. Otherwise the layer would fill with variations of one plan.
 */
final class BeamLayer {
  /** Two entries of 28 bytes, and their share of the index and the crowds at the most. */
  static final int BYTES_PER_WIDTH = 104;

  /** What a board is marked down by, times the logarithm of its rank in its niche. */
  private static final float CROWDING = 60;

  private static final float[] MARK_DOWNS = new float[1024];

  static {
    for (int rank = 1; rank < MARK_DOWNS.length; rank++) {
      MARK_DOWNS[rank] = CROWDING * (float) Math.log(rank);
    }
  }

  /** How finely entries are sorted. */
  private static final int STEPS_A_POINT = 64;

  private static final int FIRST_CAPACITY = 16;

  private final int width;
  private long[] hashes = {};
  private long[] origins = {};
  private float[] values = {};
  private int[] points = {};
  private int[] niches = {};

  /** An open hash table of entry numbers plus one. */
  private int[] index = {};

  /** By niche, how many boards stayed at the last trim. */
  private int[] crowds = {0};

  private int size;
  private float cutoff = Float.NEGATIVE_INFINITY;

  BeamLayer(int width) {
    this.width = width;
    resize(Math.min(FIRST_CAPACITY, 2 * width));
  }

  int size() {
    return size;
  }

  long origin(int entry) {
    return origins[entry];
  }

  int points(int entry) {
    return points[entry];
  }

  /** Returns whether no board has been dropped for lack of room. */
  boolean isComplete() {
    return cutoff == Float.NEGATIVE_INFINITY;
  }

  /** Returns whether a board could have held its own at the last trim. */
  boolean wants(float value, int niche) {
    return value > cutoff && value - markDown(crowds[niche & (crowds.length - 1)]) > cutoff;
  }

  /** Adds a board, unless one with its 64-bit hash is already here with as many points. */
  void offer(long hash, long origin, int pointsSoFar, float value, int niche) {
    int slot = slotOf(hash);
    int entry = index[slot] - 1;
    if (entry < 0) {
      entry = size++;
      index[slot] = size;
    } else if (points[entry] >= pointsSoFar) {
      return;
    }
    put(entry, hash, origin, pointsSoFar, value, niche);
    if (size == 2 * width) {
      trim();
      Arrays.fill(index, 0);
      reindex();
    } else if (size == hashes.length) {
      resize(Math.min(4 * size, 2 * width));
    }
  }

  /** Keeps only as many of the best boards as the layer is wide. */
  void trim() {
    if (size <= width) {
      return;
    }
    float[] marks = marks();
    long[] order = bestFirst(marks);
    cutoff = marks[(int) order[width - 1]];
    boolean[] stays = new boolean[size];
    for (int rank = 0; rank < width; rank++) {
      stays[(int) order[rank]] = true;
    }
    // The old order keeps like boards together, which BoardFeatures is quick to follow.
    size = 0;
    Arrays.fill(crowds, 0);
    for (int entry = 0; entry < stays.length; entry++) {
      if (stays[entry]) {
        crowds[niches[entry] & (crowds.length - 1)]++;
        put(size++, hashes[entry], origins[entry], points[entry], values[entry], niches[entry]);
      }
    }
  }

  private float[] marks() {
    float[] marks = new float[size];
    crowds = new int[index.length / 2];
    for (long ranked : bestFirst(values)) {
      int entry = (int) ranked;
      int rank = ++crowds[niches[entry] & (crowds.length - 1)];
      marks[entry] = values[entry] - markDown(rank);
    }
    return marks;
  }

  private static float markDown(int rank) {
    return MARK_DOWNS[Math.min(rank, MARK_DOWNS.length - 1)];
  }

  /** Returns the entries by falling worth, each in the low half of a {@code long}. */
  private long[] bestFirst(float[] worths) {
    long[] order = new long[size];
    for (int entry = 0; entry < size; entry++) {
      order[entry] = ((long) (-worths[entry] * STEPS_A_POINT) << Integer.SIZE) | entry;
    }
    Arrays.sort(order);
    return order;
  }

  private void put(int entry, long hash, long origin, int pointsSoFar, float value, int niche) {
    hashes[entry] = hash;
    origins[entry] = origin;
    points[entry] = pointsSoFar;
    values[entry] = value;
    niches[entry] = niche;
  }

  private int slotOf(long hash) {
    int slot = (int) hash & (index.length - 1);
    while (index[slot] != 0 && hashes[index[slot] - 1] != hash) {
      slot = (slot + 1) & (index.length - 1);
    }
    return slot;
  }

  private void resize(int capacity) {
    hashes = Arrays.copyOf(hashes, capacity);
    origins = Arrays.copyOf(origins, capacity);
    values = Arrays.copyOf(values, capacity);
    niches = Arrays.copyOf(niches, capacity);
    points = Arrays.copyOf(points, capacity);
    index = new int[4 * Integer.highestOneBit(capacity)];
    reindex();
  }

  private void reindex() {
    for (int entry = 0; entry < size; entry++) {
      index[slotOf(hashes[entry])] = entry + 1;
    }
  }
}
