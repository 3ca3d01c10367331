package org.gridhall.checkers.opponent;

/**
 * Judges positions in which the mover has no capture. The network tells who is likely to win; once
 * that is clear, counting and a few plain rules make the leader finish. For one thread.
 */
public final class Evaluation {
  /** A score of this much gives odds of e to 1, which is how the network was trained. */
  public static final int ODDS_SCALE = 40;

  private static final int MAN = 100;
  private static final int KING = 130;

  /** Between these, the network hands over to the count. Beyond, it tells no better from worse. */
  private static final int WINNING = 140;

  private static final int WON = 220;

  /** What a lead in pieces is worth as a share of all pieces, which makes the leader exchange. */
  private static final int SHARE = 600;

  /** With so few pieces left, the leader's kings go hunting. */
  private static final int HUNTING_PIECES = 10;

  private static final int STEP_AWAY = 4;
  private static final int SHELTER = 12;
  private static final long DOUBLE_CORNERS = Bits.of(1, 5, 28, 32);

  /** A lead fades over the last plies before the draw, so that the leader moves a man in time. */
  private static final int FADING_PLIES = 50;

  /** For each stage, one for either side to move, since each sees the board from its own end. */
  private final Accumulator[][] accumulators = new Accumulator[Network.STAGES][2];

  Evaluation(Network network) {
    for (int stage = 0; stage < Network.STAGES; stage++) {
      accumulators[stage][0] = new Accumulator(network.weights(stage));
      accumulators[stage][1] = new Accumulator(network.weights(stage));
    }
  }

  /** Returns the mover's lead in men and kings, to which the network adds its output. */
  public static int material(Pieces pieces) {
    long kings = pieces.kings();
    return MAN * lead(pieces)
        + (KING - MAN)
            * (Long.bitCount(pieces.own() & kings) - Long.bitCount(pieces.other() & kings));
  }

  int score(Pieces pieces, int height, int pliesLeft) {
    // The network never learns the positions that the tables are for.
    return faded(
        pieces.count() <= EndgameIndex.MOST_PIECES
            ? count(pieces)
            : learned(pieces, accumulators[Network.stage(pieces)][height & 1]),
        pliesLeft);
  }

  /** Returns a score without the network. */
  static int plainScore(Pieces pieces, int pliesLeft) {
    return faded(count(pieces), pliesLeft);
  }

  private static int faded(int score, int pliesLeft) {
    return pliesLeft >= FADING_PLIES
        ? score
        : score * (FADING_PLIES + pliesLeft) / (2 * FADING_PLIES);
  }

  private static int learned(Pieces pieces, Accumulator accumulator) {
    int score = material(pieces) + accumulator.output(pieces);
    if (Math.abs(score) <= WINNING) {
      return score;
    }
    int sign = Integer.signum(score);
    int lead = Math.min(Math.abs(score), WON);
    int surplus = Math.max(0, sign * count(pieces) - WINNING);
    return sign * (lead + surplus * (lead - WINNING) / (WON - WINNING));
  }

  /** Returns the material, with what drives the side that has more pieces on. */
  private static int count(Pieces pieces) {
    int lead = lead(pieces);
    int score = material(pieces) + SHARE * lead / pieces.count();
    if (lead == 0 || pieces.count() > HUNTING_PIECES) {
      return score;
    }
    return lead > 0 ? score - remoteness(pieces) : score + remoteness(pieces.turned());
  }

  private static int lead(Pieces pieces) {
    return Long.bitCount(pieces.own()) - Long.bitCount(pieces.other());
  }

  /** Charges the mover for its men's way to a crown, its kings' way to prey, and their shelter. */
  private static int remoteness(Pieces pieces) {
    long hunters = pieces.own() & pieces.kings();
    long prey = pieces.other();
    int cost = SHELTER * Long.bitCount(prey & DOUBLE_CORNERS);
    for (long men = pieces.own() & ~hunters; men != 0; men &= men - 1) {
      cost += STEP_AWAY * (Bits.COUNT - Long.numberOfTrailingZeros(men)) / Bits.LEFT;
    }
    long near = prey | Bits.around(prey);
    while (near != 0 && (hunters & ~near) != 0) {
      near |= Bits.around(near);
      cost += STEP_AWAY * Long.bitCount(hunters & ~near);
    }
    return cost;
  }
}
