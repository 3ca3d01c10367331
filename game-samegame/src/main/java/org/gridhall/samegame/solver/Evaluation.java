package org.gridhall.samegame.solver;

import org.jspecify.annotations.Nullable;

/** Applies {@link Weights}, and keeps each blend that it has needed. It serves one thread. */
final class Evaluation {
  /** What a kind's last tile takes off a board's value: most of the bonus that it rules out. */
  private static final int STRANDED_COST = 700;

  private final Weights weights;

  /** By the tiles that count, the kind's and the others, and then by the kind's alone. */
  private final float[][] @Nullable [] forLeader = new float[BitBoard.MOST_TILES + 1][][];

  private final float[][] @Nullable [] forFollower = new float[BitBoard.MOST_TILES + 1][][];

  Evaluation(Weights weights) {
    this.weights = weights;
  }

  /** Returns what a board with so many tiles promises to add to the score. */
  float promise(BoardFeatures features, int tiles) {
    int leader = features.leader();
    int followers = tiles - features.count(leader);
    float promise = features.hasStranded() ? -STRANDED_COST : 0;
    for (int kind = 0; kind < features.kinds(); kind++) {
      boolean leads = kind == leader;
      promise +=
          promise(leads, leads ? tiles : followers, features.count(kind), features.tally(kind));
    }
    float[] blend = blend(true, tiles, features.count(leader));
    return promise
        + blend[Weights.COLUMNS] * features.columns()
        + blend[Weights.ROUGHNESS] * features.roughness();
  }

  private float promise(boolean leads, int tiles, int own, long tally) {
    float[] blend = blend(leads, tiles, own);
    float low = blend[Weights.CONSTANT];
    float high = 0;
    // Two sums, so that each addition need not wait for the one before.
    for (int count = 0; count < KindFeatures.COUNTS / 2; count++) {
      low += blend[count] * KindFeatures.count(tally, count);
      high +=
          blend[count + KindFeatures.COUNTS / 2]
              * KindFeatures.count(tally, count + KindFeatures.COUNTS / 2);
    }
    return low + high;
  }

  private float[] blend(boolean leads, int tiles, int own) {
    float[][][] blends = leads ? forLeader : forFollower;
    float[][] byOwn = blends[tiles];
    if (byOwn == null) {
      byOwn = new float[Math.min(tiles, KindFeatures.MOST_TILES) + 1][];
      blends[tiles] = byOwn;
    }
    if (byOwn[own] == null) {
      byOwn[own] = own < 2 ? new float[Weights.TERMS] : weights.forKind(leads, own, tiles - own);
      byOwn[own][Weights.CONSTANT] += byOwn[own][Weights.SQUARE] * Scoring.squareBeyondTwo(own);
    }
    return byOwn[own];
  }
}
