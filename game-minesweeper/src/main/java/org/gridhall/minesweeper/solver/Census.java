package org.gridhall.minesweeper.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gridhall.core.Dice;
import org.jspecify.annotations.Nullable;

/**
 * Counts exactly the layouts that fit some clues, and those among them with a mine on each cell.
 * Partial layouts with the same {@linkplain Sweep tally} have the same futures and share a node, so
 * the work grows with the frontier's length, not with the number of layouts.
 */
final class Census {
  private static final int DOUBLE_BITS = 53;

  private static final class Node {
    BigInteger waysHere = BigInteger.ZERO;
    BigInteger waysOnward = BigInteger.ZERO;
    @Nullable Node ifSafe;
    @Nullable Node ifMine;
  }

  private final Knowledge known;
  private final Sweep sweep;
  private final Node root = new Node();
  private final List<List<Node>> layers = new ArrayList<>();
  private final Map<Integer, BigInteger> withMine = new HashMap<>();
  private BigInteger withMineInland = BigInteger.ZERO;
  private int nodes;

  private Census(Knowledge known, Sweep sweep) {
    this.known = known;
    this.sweep = sweep;
  }

  /**
   * Takes a census, unless it would need more than so many nodes.
   *
   * @param counted whether the total number of mines must fit too; if not, the census says nothing
   *     of the inland cells, which touch none of the clues
   */
  static Optional<Census> of(Knowledge known, int[] clues, boolean counted, int mostNodes) {
    Census census = new Census(known, new Sweep(known, clues, counted));
    Map<String, Node> ends = census.forward(mostNodes);
    if (ends.isEmpty()) {
      return Optional.empty();
    }
    if (counted) {
      census.weighByInland(ends);
    } else {
      ends.values().forEach(end -> end.waysOnward = BigInteger.ONE);
      census.withMineInland = BigInteger.ONE;
    }
    census.backward();
    return Optional.of(census);
  }

  int nodes() {
    return nodes;
  }

  BigInteger layoutsWithMine(int cell) {
    return withMine.getOrDefault(cell, withMineInland);
  }

  boolean isSafe(int cell) {
    return layoutsWithMine(cell).signum() == 0;
  }

  /** Returns the share of the layouts that have a mine on an undecided cell. */
  double risk(int cell) {
    return share(layoutsWithMine(cell), root.waysOnward);
  }

  /** Decides the cells beside the clues as in a layout drawn evenly from all that fit. */
  void draw(Dice dice) {
    Node node = root;
    for (int cell : sweep.cells()) {
      if (dice.nextDouble() < share(onward(node.ifMine), node.waysOnward)) {
        known.markMine(cell);
        node = Objects.requireNonNull(node.ifMine);
      } else {
        known.markSafe(cell);
        node = Objects.requireNonNull(node.ifSafe);
      }
    }
  }

  /** Returns the last layer, or nothing if there are too many nodes. */
  private Map<String, Node> forward(int mostNodes) {
    root.waysHere = BigInteger.ONE;
    Map<String, Node> layer = Map.of(sweep.emptyTally(), root);
    for (int place = 0; place < sweep.cells().size(); place++) {
      layers.add(List.copyOf(layer.values()));
      Map<String, Node> next = new HashMap<>();
      for (Map.Entry<String, Node> entry : layer.entrySet()) {
        Node node = entry.getValue();
        node.ifSafe = reach(next, sweep.after(entry.getKey(), place, 0), node);
        node.ifMine = reach(next, sweep.after(entry.getKey(), place, 1), node);
      }
      nodes += next.size();
      if (nodes > mostNodes) {
        return Map.of();
      }
      layer = next;
    }
    return layer;
  }

  private static @Nullable Node reach(Map<String, Node> layer, @Nullable String tally, Node from) {
    if (tally == null) {
      return null;
    }
    Node node = layer.computeIfAbsent(tally, key -> new Node());
    node.waysHere = node.waysHere.add(from.waysHere);
    return node;
  }

  /** The mines that the frontier leaves over may lie anywhere inland. */
  private void weighByInland(Map<String, Node> ends) {
    int inland = known.undecided().size() - sweep.cells().size();
    BigInteger[] choose = new BigInteger[known.minesLeft() + 1];
    choose[0] = BigInteger.ONE;
    for (int k = 1; k < choose.length; k++) {
      choose[k] =
          choose[k - 1].multiply(BigInteger.valueOf(inland - k + 1L)).divide(BigInteger.valueOf(k));
    }
    BigInteger inlandMines = BigInteger.ZERO;
    for (Map.Entry<String, Node> entry : ends.entrySet()) {
      int over = known.minesLeft() - Sweep.mines(entry.getKey());
      Node end = entry.getValue();
      end.waysOnward = choose[over];
      inlandMines =
          inlandMines.add(end.waysHere.multiply(choose[over]).multiply(BigInteger.valueOf(over)));
    }
    withMineInland = inlandMines.divide(BigInteger.valueOf(Math.max(1, inland)));
  }

  private void backward() {
    for (int place = layers.size() - 1; place >= 0; place--) {
      BigInteger mined = BigInteger.ZERO;
      for (Node node : layers.get(place)) {
        node.waysOnward = onward(node.ifSafe).add(onward(node.ifMine));
        mined = mined.add(node.waysHere.multiply(onward(node.ifMine)));
      }
      withMine.put(sweep.cells().get(place), mined);
    }
  }

  private static BigInteger onward(@Nullable Node node) {
    return node == null ? BigInteger.ZERO : node.waysOnward;
  }

  private static double share(BigInteger part, BigInteger whole) {
    return Math.scalb(part.shiftLeft(DOUBLE_BITS).divide(whole).doubleValue(), -DOUBLE_BITS);
  }
}
