package org.gridhall.samegame.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gridhall.core.Dice;
import org.jspecify.annotations.Nullable;

/**
 * One beam search. Boards compete only with those that have as many tiles, in a {@link BeamLayer},
 * by their points plus what their tiles promise. Layers are expanded from the fullest down.
 */
final class Beam {
  /** Weights shift as tiles go, so a move's effect is trusted for 2³ layers only. */
  private static final int EPOCH_BITS = 3;

  private static final int NODES_BETWEEN_CHECKS = 16;

  /** Hears of each board as it is expanded. */
  interface Watcher {
    void see(int node, int parent, int points, float promise, BoardFeatures features);
  }

  private final MutableBoard start;
  private final int width;
  private final Scoring scoring;
  private final BitBoard board;
  private final BoardFeatures features;
  private final BoardFeatures trial;
  private final MoveEffectCache effects;
  private final Evaluation evaluation;
  private final BeamTree tree;
  private final @Nullable BeamLayer[] layers;
  private final DiversityHash diversity;
  private Watcher watcher = (node, parent, points, promise, seen) -> {};

  private int toBeat;
  private int bestEnd = BeamTree.NO_NODE;
  private boolean exhaustive = true;
  private int nodes;

  /** Prepares to search from a {@link MutableBoard} that {@linkplain BitBoard#fits fits}. */
  Beam(MutableBoard start, Evaluation evaluation, int width, Dice dice) {
    this.start = start;
    this.scoring = start.scoring();
    this.board = new BitBoard(start);
    this.features = new BoardFeatures(board);
    this.trial = new BoardFeatures(board);
    this.evaluation = evaluation;
    this.tree = new BeamTree(board, start.tiles(), width);
    this.diversity = new DiversityHash(board.kinds(), dice);
    this.width = width;
    this.effects = new MoveEffectCache(width);
    this.layers = new BeamLayer[start.tiles()];
  }

  /** Returns the greatest width at which the search is sure to stay within so much memory. */
  static int widthWithin(long bytes, MutableBoard start) {
    // No move reaches a layer further ahead than the commonest kind has tiles.
    long layers = start.count(start.commonestKind());
    long tree = BeamTree.bytesPerWidth(new BitBoard(start), start.tiles());
    return (int) Math.max(1, bytes / (tree + layers * BeamLayer.BYTES_PER_WIDTH));
  }

  void watch(Watcher newWatcher) {
    watcher = newWatcher;
  }

  /** Returns the best line found, with the start's earlier moves, if it beats a gain. */
  Optional<Line> search(int gainToBeat, BooleanSupplier stop) {
    toBeat = gainToBeat;
    expand(BeamTree.ROOT, start.tiles(), start.points());
    int tiles = start.tiles() - 1;
    while (tiles >= 0 && expandLayer(tiles, stop)) {
      tiles--;
    }
    if (bestEnd == BeamTree.NO_NODE) {
      return Optional.empty();
    }
    MutableBoard mutable = start.after(List.of());
    for (int move : tree.movesTo(bestEnd)) {
      board.playOn(mutable, move);
    }
    return Optional.of(mutable.line());
  }

  /** Returns the node at which the best line ends. */
  int bestEnd() {
    return bestEnd;
  }

  /** Returns whether the search left out only boards that could not have done better. */
  boolean wasExhaustive() {
    return exhaustive;
  }

  int nodes() {
    return nodes;
  }

  /** Returns false if it was stopped. */
  private boolean expandLayer(int tiles, BooleanSupplier stop) {
    BeamLayer layer = layers[tiles];
    if (layer == null) {
      return true;
    }
    layers[tiles] = null;
    layer.trim();
    exhaustive &= layer.isComplete();
    for (int entry = 0; entry < layer.size(); entry++) {
      if (++nodes % NODES_BETWEEN_CHECKS == 0 && stop.getAsBoolean()) {
        exhaustive = false;
        return false;
      }
      tree.reach(layer.origin(entry), board);
      expand(layer.origin(entry), tiles, layer.points(entry));
    }
    return true;
  }

  private void expand(long origin, int tiles, int points) {
    features.update();
    int node = tree.add(board, origin);
    float promise = evaluation.promise(features, tiles);
    watcher.see(node, BeamTree.parent(origin), points, promise, features);
    if (!board.findGroups()) {
      finish(node, tiles == 0 ? points + Scoring.CLEARING_BONUS : points - penalty());
      return;
    }
    int ceiling = points + ceiling();
    int bonus = features.hasStranded() ? 0 : Scoring.CLEARING_BONUS;
    int leader = features.leader();
    long epoch = tiles >> EPOCH_BITS;
    long stage = (epoch << 16) | ((long) coarse(features.count(leader)) << 8) | leader;
    int niche = diversity.of(features);
    float outlook = promise + diversity.bias(features);
    while (board.nextGroup()) {
      int kind = board.groupKind();
      int size = board.groupSize();
      int own = features.count(kind);
      int worth = scoring.worth(size);
      int rest = own - size == 1 ? 0 : asOneGroup(own - size) + bonus;
      if (ceiling - asOneGroup(own) + worth + rest > toBeat) {
        int slot = effect((stage << 8) | coarse(own - size), tiles - size, promise);
        float value =
            points + worth + outlook + effects.valueChange(slot) - diversity.bias(kind, size);
        int nextNiche = niche - diversity.of(kind, size);
        BeamLayer layer = layer(tiles - size);
        if (layer.wants(value, nextNiche)) {
          long hash = features.hash() + effects.hashChange(slot);
          layer.offer(
              hash, BeamTree.origin(node, board.groupMove()), points + worth, value, nextNiche);
        }
      }
    }
  }

  /** No line's groups score more than each kind would as one group. */
  private int ceiling() {
    int ceiling = 0;
    for (int kind = 0; kind < features.kinds(); kind++) {
      ceiling += asOneGroup(features.count(kind));
    }
    return ceiling;
  }

  /** Returns the slot with the effect of removing the chosen group, which it tries if it must. */
  private int effect(long stage, int tilesAfter, float promiseBefore) {
    long around = features.hashAround(board.groupFirstColumn(), board.groupLastColumn());
    long key = around + ((stage << Short.SIZE) | board.groupMove()) * 0x9E3779B97F4A7C15L;
    int slot = effects.slotOf(key);
    if (!effects.holds(slot, key)) {
      boolean slid = board.removeGroup();
      trial.copy(features);
      trial.update();
      features.restore();
      float change = evaluation.promise(trial, tilesAfter) - promiseBefore;
      // A slide reaches beyond the key's columns, so its effect serves only this once.
      effects.put(slot, slid ? 0 : key, trial.hash() - features.hash(), change);
    }
    return slot;
  }

  /** Small counts differ much in their weights, and large ones little. */
  private static int coarse(int count) {
    return Math.min(count, (1 << EPOCH_BITS) + (count >> EPOCH_BITS));
  }

  private BeamLayer layer(int tiles) {
    BeamLayer layer = layers[tiles];
    if (layer == null) {
      layer = new BeamLayer(width);
      layers[tiles] = layer;
    }
    return layer;
  }

  private void finish(int node, int gain) {
    if (gain > toBeat) {
      toBeat = gain;
      bestEnd = node;
    }
  }

  private int penalty() {
    int penalty = 0;
    for (int kind = 0; kind < board.kinds(); kind++) {
      penalty += scoring.penalty(features.count(kind));
    }
    return penalty;
  }

  private int asOneGroup(int tiles) {
    return tiles < 2 ? 0 : scoring.worth(tiles);
  }
}
