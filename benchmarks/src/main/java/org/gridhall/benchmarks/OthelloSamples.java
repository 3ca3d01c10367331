package org.gridhall.benchmarks;

import java.util.Arrays;

/** Positions, each with the final margin that its mover should expect. */
final class OthelloSamples {
  private long[] own = new long[1 << 16];
  private long[] other = new long[own.length];
  private float[] margins = new float[own.length];
  private int size;

  void add(long mover, long waiter, float margin) {
    if (size == own.length) {
      own = Arrays.copyOf(own, size + size / 2);
      other = Arrays.copyOf(other, own.length);
      margins = Arrays.copyOf(margins, own.length);
    }
    own[size] = mover;
    other[size] = waiter;
    margins[size++] = margin;
  }

  int size() {
    return size;
  }

  long own(int index) {
    return own[index];
  }

  long other(int index) {
    return other[index];
  }

  float margin(int index) {
    return margins[index];
  }
}
