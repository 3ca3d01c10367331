package org.gridhall.checkers.opponent;

/**
 * Who wins each position of up to four pieces, or of three against two, with all 40 moves left. The
 * file is read when it is first needed. {@link EndgameSolver} makes it.
 */
public final class EndgameTables {
  /** The name of the file among this package's resources. */
  public static final String FILE = "endgames.bin";

  /** Three kings have no more ways to take two pieces, nor two kings to take three. */
  private static final int MOST_CAPTURES = 12;

  private static final class Loaded {
    static final PackedResults RESULTS = new PackedResults(Resources.read(FILE));
  }

  private EndgameTables() {}

  /** Tells whether the tables know a position. */
  public static boolean cover(Pieces pieces) {
    return pieces.count() <= EndgameIndex.MOST_PIECES
        && Long.bitCount(pieces.own()) <= SquareSets.LARGEST
        && Long.bitCount(pieces.other()) <= SquareSets.LARGEST
        && pieces.other() != 0;
  }

  /** Returns 1, 0 or -1 as the mover wins, draws or loses a position that the tables cover. */
  public static int result(Pieces pieces) {
    if (pieces.own() == 0) {
      return -1;
    }
    if (!pieces.mustCapture()) {
      return Loaded.RESULTS.get(EndgameIndex.of(pieces));
    }
    // Captures are played out: the file is much smaller without them.
    long[] captures = new long[MOST_CAPTURES];
    int count = pieces.listMoves(captures);
    int best = -1;
    for (int place = 0; place < count; place++) {
      best = Math.max(best, -result(pieces.after(captures[place])));
    }
    return best;
  }
}
