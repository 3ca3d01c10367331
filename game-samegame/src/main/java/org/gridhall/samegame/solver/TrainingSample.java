package org.gridhall.samegame.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gridhall.core.Dice;

/**
 * What training learns from one search: which boards of each layer had a future.
 *
 * @param gain what the best line scores
 */
public record TrainingSample(int gain, List<Layer> layers) {
  /** How much of a board's merit passes to its parent. */
  private static final double INHERITED = 0.97;

  /** With fewer tiles it is no merit to top a layer, and only the best line counts. */
  private static final int ENDGAME = 30;

  /** A move takes about three tiles. */
  private static final int LAYERS_A_MOVE = 3;

  /** One kind's tiles on a board, in the terms of {@link Weights} and {@link KindFeatures}. */
  public record Kind(boolean leads, int own, int others, long tally, int columns, int roughness) {}

  /**
   * A board as the evaluation sees it.
   *
   * @param merit grows with each later layer that one of its descendants topped
   */
  public record Candidate(int points, List<Kind> kinds, double merit) {}

  /** The boards that were kept with so many tiles. */
  public record Layer(int tiles, List<Candidate> candidates) {}

  private record Node(int number, int parent, int points, float value, List<Kind> kinds) {}

  /** Searches a board no larger than the presets. */
  public static TrainingSample of(MutableBoard board, Weights weights, int width, Dice dice) {
    Deque<Node> latestFirst = new ArrayDeque<>();
    Map<Integer, Node> tops = new HashMap<>();
    Beam beam = new Beam(board, new Evaluation(weights), width, dice);
    beam.watch(
        (number, parent, points, promise, features) -> {
          Node node = new Node(number, parent, points, points + promise, kinds(features));
          latestFirst.addFirst(node);
          tops.merge(
              tiles(node.kinds()), node, (top, next) -> next.value() > top.value() ? next : top);
        });
    Line line = beam.search(Integer.MIN_VALUE, () -> false).orElseThrow();

    // The best end stands in for all the layers that would have followed.
    Map<Integer, Double> merits = new HashMap<>();
    merits.put(beam.bestEnd(), LAYERS_A_MOVE / (1 - INHERITED));
    Map<Integer, List<Candidate>> byTiles = new TreeMap<>();
    for (Node node : latestFirst) {
      double merit = merits.getOrDefault(node.number(), 0.0);
      int tiles = tiles(node.kinds());
      merits.merge(
          node.parent(),
          INHERITED * merit + (tiles >= ENDGAME && node.equals(tops.get(tiles)) ? 1 : 0),
          Double::sum);
      Candidate candidate = new Candidate(node.points(), node.kinds(), merit * (1 - INHERITED));
      byTiles.computeIfAbsent(tiles, none -> new ArrayList<>()).add(candidate);
    }
    List<Layer> layers = new ArrayList<>();
    byTiles.forEach((tiles, candidates) -> layers.add(new Layer(tiles, candidates)));
    return new TrainingSample(line.gain(), layers);
  }

  private static List<Kind> kinds(BoardFeatures features) {
    int tiles = 0;
    int leader = features.leader();
    for (int kind = 0; kind < features.kinds(); kind++) {
      tiles += features.count(kind);
    }
    List<Kind> kinds = new ArrayList<>();
    for (int kind = 0; kind < features.kinds(); kind++) {
      int own = features.count(kind);
      boolean leads = kind == leader;
      int others = tiles - own - (leads ? 0 : features.count(leader));
      if (own > 0) {
        kinds.add(
            new Kind(
                leads,
                own,
                others,
                features.tally(kind),
                leads ? features.columns() : 0,
                leads ? features.roughness() : 0));
      }
    }
    return kinds;
  }

  private static int tiles(List<Kind> kinds) {
    int tiles = 0;
    for (Kind kind : kinds) {
      tiles += kind.own();
    }
    return tiles;
  }
}
