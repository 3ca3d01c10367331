package org.gridhall.samegame.solver;

import org.gridhall.core.Dice;

/**
 * How one beam tells boards apart by their numbers of each kind: a hash of those, and a slight
 * random bias for some kinds, which sends each beam a way of its own. Both are sums over tiles.
 */
final class DiversityHash {
  /** The most points that the bias adds or takes off for a tile. */
  private static final double MOST_BIAS = 1.5;

  private final int[] hashes;
  private final float[] biases;

  DiversityHash(int kinds, Dice dice) {
    hashes = new int[kinds];
    biases = new float[kinds];
    for (int kind = 0; kind < kinds; kind++) {
      hashes[kind] = (int) dice.nextLong();
      biases[kind] = (float) (MOST_BIAS * (2 * dice.nextDouble() - 1));
    }
  }

  int of(int kind, int tiles) {
    return hashes[kind] * tiles;
  }

  int of(BoardFeatures features) {
    int niche = 0;
    for (int kind = 0; kind < hashes.length; kind++) {
      niche += of(kind, features.count(kind));
    }
    return niche;
  }

  float bias(int kind, int tiles) {
    return biases[kind] * tiles;
  }

  float bias(BoardFeatures features) {
    float bias = 0;
    for (int kind = 0; kind < biases.length; kind++) {
      bias += bias(kind, features.count(kind));
    }
    return bias;
  }
}
