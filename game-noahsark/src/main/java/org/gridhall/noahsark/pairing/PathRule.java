package org.gridhall.noahsark.pairing;

/** What kind of path may join a pair. Under each, taking a pair never closes a path. */
public enum PathRule {
  /** Any number of turns, inside the board. */
  ANY,
  /** At most two turns, also through a ring of empty cells around the board: Shisen-Sho's rule. */
  TWO_BENDS
}
