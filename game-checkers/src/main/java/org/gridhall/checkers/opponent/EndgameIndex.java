package org.gridhall.checkers.opponent;

import static java.lang.Long.bitCount;

import java.util.ArrayList;
import java.util.List;

/**
 * Numbers the positions of the endgame tables. Those with the same material are numbered together.
 * Numbers that would put two pieces on one square are left unused, which keeps the sum short.
 */
final class EndgameIndex {
  /** How many pieces of each kind the mover and its opponent have. */
  record Material(int ownMen, int ownKings, int otherMen, int otherKings) {
    int men() {
      return ownMen + otherMen;
    }

    int pieces() {
      return men() + ownKings + otherKings;
    }
  }

  static final int MOST_PIECES = 5;
  static final List<Material> MATERIALS;
  static final int SIZE;

  private static final int COUNTS = SquareSets.LARGEST + 1;
  private static final int[] MEN_SETS = new int[COUNTS];
  private static final int[] KING_SETS = new int[COUNTS];
  private static final int[][][][] FIRSTS = new int[COUNTS][COUNTS][COUNTS][COUNTS];

  static {
    for (int count = 0; count < COUNTS; count++) {
      MEN_SETS[count] = SquareSets.count(SquareSets.SQUARES_OF_MEN, count);
      KING_SETS[count] = SquareSets.count(SquareSets.SQUARES, count);
    }
    List<Material> materials = new ArrayList<>();
    int size = 0;
    for (int own = 1; own < COUNTS; own++) {
      for (int other = 1; other < COUNTS && own + other <= MOST_PIECES; other++) {
        for (int ownMen = 0; ownMen <= own; ownMen++) {
          for (int otherMen = 0; otherMen <= other; otherMen++) {
            int ownKings = own - ownMen;
            int otherKings = other - otherMen;
            materials.add(new Material(ownMen, ownKings, otherMen, otherKings));
            FIRSTS[ownMen][ownKings][otherMen][otherKings] = size;
            size +=
                MEN_SETS[ownMen] * KING_SETS[ownKings] * MEN_SETS[otherMen] * KING_SETS[otherKings];
          }
        }
      }
    }
    MATERIALS = List.copyOf(materials);
    SIZE = size;
  }

  private EndgameIndex() {}

  /** Returns the number of a position that the tables cover, in which both sides have a piece. */
  static int of(Pieces pieces) {
    long ownMen = pieces.own() & ~pieces.kings();
    long otherMen = Bits.turned(pieces.other() & ~pieces.kings());
    long ownKings = pieces.own() & pieces.kings();
    long otherKings = pieces.other() & pieces.kings();
    int index = SquareSets.rank(ownMen);
    index = index * MEN_SETS[bitCount(otherMen)] + SquareSets.rank(otherMen);
    index = index * KING_SETS[bitCount(ownKings)] + SquareSets.rank(ownKings);
    index = index * KING_SETS[bitCount(otherKings)] + SquareSets.rank(otherKings);
    return index
        + FIRSTS[bitCount(ownMen)][bitCount(ownKings)][bitCount(otherMen)][bitCount(otherKings)];
  }
}
