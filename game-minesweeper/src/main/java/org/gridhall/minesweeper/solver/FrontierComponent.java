package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gridhall.core.Dice;
import org.jspecify.annotations.Nullable;

/**
 * The layouts of one component, counted by their number of mines. The frontier is the undecided
 * cells beside clues, and a component is a part of it that shares no clue with the rest. Partial
 * layouts with the same {@linkplain CellOrder tally} have the same futures and share a node, so the
 * work grows with the component's length, not with the number of layouts.
 */
final class FrontierComponent {
  /** With {@link #MOST_NODES}, bounds a count at some tens of megabytes. */
  static final int MOST_COUNTS = 4_000_000;

  private static final int MOST_NODES = 300_000;

  /** Leaves a double room for the weights by which counts are multiplied. */
  private static final double MOST_LAYOUTS = 1e250;

  /** A component this small takes a few milliseconds, and is counted even when time is up. */
  private static final int FEW_NODES = 5_000;

  /** The partial layouts that have decided the cells before a place, and left one tally. */
  private static final class Node {
    final int place;
    int fewestMines = Integer.MAX_VALUE;
    int mostMines = -1;
    int firstIndex;
    @Nullable Node ifSafe;
    @Nullable Node ifMine;

    Node(int place) {
      this.place = place;
    }

    /** Returns where an array of counts has this node's layouts with so many mines. */
    int index(int mines) {
      return firstIndex + mines - fewestMines;
    }
  }

  private final CellOrder cellOrder;

  /** In the order of their places: from the root to the end, if any layout gets there. */
  private final List<Node> nodes;

  private final Node end;
  private final double[] waysHere;

  private FrontierComponent(CellOrder cellOrder, List<Node> nodes, int counts) {
    this.cellOrder = cellOrder;
    this.nodes = nodes;
    this.end = nodes.get(nodes.size() - 1);
    waysHere = new double[counts];
    waysHere[0] = 1;
    for (Node node : nodes) {
      for (int mines = node.fewestMines; mines <= node.mostMines; mines++) {
        if (node.ifSafe != null) {
          waysHere[node.ifSafe.index(mines)] += waysHere[node.index(mines)];
        }
        if (node.ifMine != null) {
          waysHere[node.ifMine.index(mines + 1)] += waysHere[node.index(mines)];
        }
      }
    }
  }

  /** Counts the layouts, unless they are too tangled or it is told to stop. */
  static Optional<FrontierComponent> of(CellOrder cellOrder, BooleanSupplier stop) {
    Node root = new Node(0);
    root.fewestMines = 0;
    root.mostMines = 0;
    List<Node> nodes = new ArrayList<>(List.of(root));
    int counts = 1;
    Map<String, Node> layer = Map.of(cellOrder.emptyTally(), root);
    for (int place = 0; place < cellOrder.cells().size(); place++) {
      Map<String, Node> next = new LinkedHashMap<>();
      for (Map.Entry<String, Node> entry : layer.entrySet()) {
        Node node = entry.getValue();
        node.ifSafe = reach(next, cellOrder.after(entry.getKey(), place, 0), node, 0);
        node.ifMine = reach(next, cellOrder.after(entry.getKey(), place, 1), node, 1);
      }
      for (Node node : next.values()) {
        node.firstIndex = counts;
        counts += node.mostMines - node.fewestMines + 1;
        nodes.add(node);
      }
      boolean tooLarge = nodes.size() > MOST_NODES || counts > MOST_COUNTS;
      if (tooLarge || (nodes.size() > FEW_NODES && stop.getAsBoolean())) {
        return Optional.empty();
      }
      layer = next;
    }
    return Optional.of(new FrontierComponent(cellOrder, nodes, counts))
        .filter(FrontierComponent::fitsInDoubles);
  }

  List<Integer> clues() {
    return cellOrder.clues();
  }

  List<Integer> cells() {
    return cellOrder.cells();
  }

  /** Returns a measure of the work that counting took. */
  int size() {
    return waysHere.length;
  }

  int fewestMines() {
    return end.fewestMines;
  }

  /** Returns how many layouts have the fewest mines, how many have one more, and so on. */
  double[] layouts() {
    return end.place < cells().size()
        ? new double[1]
        : Arrays.copyOfRange(waysHere, end.firstIndex, waysHere.length);
  }

  /**
   * Writes the risk of each of its cells into an array that is indexed by cell.
   *
   * @param weights what one layout weighs, for each entry of {@link #layouts}
   */
  void writeRisks(double[] weights, double[] risks) {
    double[] onward = weighOnward(weights);
    double[] safe = new double[cells().size()];
    double[] mined = new double[cells().size()];
    for (Node node : nodes.subList(0, nodes.size() - 1)) {
      for (int mines = node.fewestMines; mines <= node.mostMines; mines++) {
        double ways = waysHere[node.index(mines)];
        safe[node.place] += ways * at(onward, node.ifSafe, mines);
        mined[node.place] += ways * at(onward, node.ifMine, mines + 1);
      }
    }
    for (int place = 0; place < safe.length; place++) {
      risks[cells().get(place)] = LogMath.share(mined[place], safe[place]);
    }
  }

  /** Decides its cells as in a layout drawn evenly from those of one entry of {@link #layouts}. */
  void draw(int entry, Deductions known, Dice dice) {
    double[] weights = new double[layouts().length];
    weights[entry] = 1;
    double[] onward = weighOnward(weights);
    Node node = nodes.get(0);
    int mines = 0;
    for (int cell : cells()) {
      if (dice.nextDouble() < at(onward, node.ifMine, mines + 1) / at(onward, node, mines)) {
        known.markMine(cell);
        mines++;
        node = Objects.requireNonNull(node.ifMine);
      } else {
        known.markSafe(cell);
        node = Objects.requireNonNull(node.ifSafe);
      }
    }
  }

  /** Returns the weight of all the ways to finish each partial layout. */
  private double[] weighOnward(double[] weights) {
    double[] onward = new double[waysHere.length];
    System.arraycopy(weights, 0, onward, end.firstIndex, weights.length);
    for (int i = nodes.size() - 2; i >= 0; i--) {
      Node node = nodes.get(i);
      for (int mines = node.fewestMines; mines <= node.mostMines; mines++) {
        onward[node.index(mines)] =
            at(onward, node.ifSafe, mines) + at(onward, node.ifMine, mines + 1);
      }
    }
    return onward;
  }

  private boolean fitsInDoubles() {
    for (double ways : waysHere) {
      if (ways > MOST_LAYOUTS) {
        return false;
      }
    }
    return true;
  }

  private static double at(double[] counts, @Nullable Node node, int mines) {
    return node == null ? 0 : counts[node.index(mines)];
  }

  private static @Nullable Node reach(
      Map<String, Node> layer, @Nullable String tally, Node from, int mines) {
    if (tally == null) {
      return null;
    }
    Node node = layer.computeIfAbsent(tally, key -> new Node(from.place + 1));
    node.fewestMines = Math.min(node.fewestMines, from.fewestMines + mines);
    node.mostMines = Math.max(node.mostMines, from.mostMines + mines);
    return node;
  }
}
