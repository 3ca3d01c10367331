package org.gridhall.samegame.solver;

/**
 * What moves did to a board's value and hash, by a key for the move and the columns around it. The
 * boards of a beam share most of their columns, so most moves need not be played to be weighed.
 */
final class Effects {
  /** Few enough to stay in the processor's cache. */
  private static final int SLOT_BITS = 13;

  private final long[] keys = new long[1 << SLOT_BITS];
  private final long[] hashChanges = new long[keys.length];
  private final float[] valueChanges = new float[keys.length];

  static int slotOf(long key) {
    return (int) (key >>> Long.SIZE - SLOT_BITS);
  }

  boolean holds(int slot, long key) {
    return keys[slot] == key;
  }

  void put(int slot, long key, long hashChange, float valueChange) {
    keys[slot] = key;
    hashChanges[slot] = hashChange;
    valueChanges[slot] = valueChange;
  }

  long hashChange(int slot) {
    return hashChanges[slot];
  }

  float valueChange(int slot) {
    return valueChanges[slot];
  }
}
