package org.gridhall.checkers.opponent;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/**
 * The weights of the evaluation: for each stage of the game, a network with one hidden layer. An
 * input is a kind of piece on a square. The first half of the rectified hidden units add to the
 * score and the others take from it, so the output needs no weights.
 *
 * <p>Four weights share a long, which lets plain additions work on four units at once.
 */
public final class Network {
  /** The name of the file among this package's resources. */
  public static final String FILE = "network.bin";

  /** The number of networks; see {@link #stage}. */
  public static final int STAGES = 4;

  /** The number of kinds of piece; see {@link #squares}. */
  public static final int KINDS = 4;

  /** The input that is always on. The others are numbered by {@link #input}. */
  public static final int BIAS = KINDS * SquareSets.SQUARES;

  /** The number of inputs, with the bias. */
  public static final int INPUTS = BIAS + 1;

  /** The number of hidden units. */
  public static final int UNITS = 512;

  /** So much in a weight makes one point of a score. */
  public static final int PER_POINT = 16;

  /** The top bit of each of a long's four lanes. */
  static final long SIGNS = 0x8000_8000_8000_8000L;

  static final int WORDS = UNITS * Short.SIZE / Long.SIZE;

  private static final int ENDGAME_PIECES = 8;
  private static final int MIDDLE_GAME_PIECES = 16;

  private final long[][][] weights = new long[STAGES][INPUTS][WORDS];

  private static final class Loaded {
    static final Network TRAINED = new Network(Resources.read(FILE));
  }

  /** Reads a weight of 16 bits for each stage, input and unit, in that order. */
  public Network(byte[] file) {
    LongBuffer packed = ByteBuffer.wrap(file).asLongBuffer();
    for (long[][] stage : weights) {
      for (long[] words : stage) {
        packed.get(words);
        for (int word = 0; word < WORDS; word++) {
          // A negative weight borrows from the next lane, and the sum of all inputs repays it.
          words[word] -= (words[word] & SIGNS) << 1;
        }
      }
    }
  }

  /** Returns the network that ships with the game. */
  public static Network trained() {
    return Loaded.TRAINED;
  }

  /** Returns which network judges a position. */
  public static int stage(Pieces pieces) {
    int count = pieces.count();
    if (count <= ENDGAME_PIECES) {
      return 0;
    }
    return pieces.kings() != 0 ? 1 : count <= MIDDLE_GAME_PIECES ? 2 : 3;
  }

  /** Returns the squares of the mover's men, its kings, the other men or the other kings. */
  public static long squares(Pieces pieces, int kind) {
    return (kind < 2 ? pieces.own() : pieces.other())
        & (kind % 2 == 0 ? ~pieces.kings() : pieces.kings());
  }

  /** Returns the input for a kind of piece on the lowest of some squares. */
  public static int input(int kind, long squares) {
    return kind * SquareSets.SQUARES + Bits.lowestSquare(squares) - 1;
  }

  long[][] weights(int stage) {
    return weights[stage];
  }
}
