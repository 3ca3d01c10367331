package org.gridhall.samegame.solver;

import java.util.Arrays;

/**
 * The best boards found so far with one number of tiles, each once. A board is only noted as the
 * move that leads to it. The layer fills to twice its width and then drops the worse half.
 */
final class Layer {
  /** Two entries of 24 bytes and their share of the index, which may be twice what it needs. */
  static final int BYTES_PER_WIDTH = 80;

  private static final int FIRST_CAPACITY = 16;

  private final int width;
  private long[] hashes = {};
  private long[] origins = {};
  private float[] values = {};
  private int[] points = {};

  /** An open hash table of entry numbers plus one. */
  private int[] index = {};

  private int size;
  private float cutoff = Float.NEGATIVE_INFINITY;

  Layer(int width) {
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

  boolean wants(float value) {
    return value > cutoff;
  }

  /** Adds a board, unless it is already here with as many points. */
  void offer(long hash, long origin, int pointsSoFar, float value) {
    int slot = slotOf(hash);
    int entry = index[slot] - 1;
    if (entry < 0) {
      entry = size++;
      index[slot] = size;
    } else if (points[entry] >= pointsSoFar) {
      return;
    }
    put(entry, hash, origin, pointsSoFar, value);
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
    cutoff = select(Arrays.copyOf(values, size), size - width);
    int roomForTies = width;
    for (int entry = 0; entry < size; entry++) {
      roomForTies -= values[entry] > cutoff ? 1 : 0;
    }
    int kept = 0;
    for (int entry = 0; entry < size; entry++) {
      if (values[entry] > cutoff || (values[entry] == cutoff && roomForTies-- > 0)) {
        put(kept++, hashes[entry], origins[entry], points[entry], values[entry]);
      }
    }
    size = kept;
  }

  private void put(int entry, long hash, long origin, int pointsSoFar, float value) {
    hashes[entry] = hash;
    origins[entry] = origin;
    points[entry] = pointsSoFar;
    values[entry] = value;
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
    points = Arrays.copyOf(points, capacity);
    index = new int[4 * Integer.highestOneBit(capacity)];
    reindex();
  }

  private void reindex() {
    for (int entry = 0; entry < size; entry++) {
      index[slotOf(hashes[entry])] = entry + 1;
    }
  }

  /** Returns the number that sorting would put at a rank, by Hoare's selection. */
  private static float select(float[] numbers, int rank) {
    int low = 0;
    int high = numbers.length - 1;
    while (low < high) {
      float pivot = numbers[rank];
      int up = low;
      int down = high;
      while (up <= down) {
        while (numbers[up] < pivot) {
          up++;
        }
        while (numbers[down] > pivot) {
          down--;
        }
        if (up <= down) {
          float swapped = numbers[up];
          numbers[up++] = numbers[down];
          numbers[down--] = swapped;
        }
      }
      low = down < rank ? up : low;
      high = rank < up ? down : high;
    }
    return numbers[rank];
  }
}
