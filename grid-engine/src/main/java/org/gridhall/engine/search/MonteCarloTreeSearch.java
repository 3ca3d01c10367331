package org.gridhall.engine.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search in which each seat plays for itself, and which settles the nodes whose
 * ends it reaches. Nodes hold no states, so that their size does not depend on the board's; each
 * descent plays its moves again.
 */
final class MonteCarloTreeSearch<S> {
  /** The weight of exploration in UCB1. Half the textbook's, as playouts over rules are few. */
  private static final double EXPLORATION = 0.7;

  /** An analysis wants a fair estimate of the poor moves too. */
  private static final double WIDE_EXPLORATION = 2;

  /** The moves that the nodes may list in all. A full tree stops growing and goes on sampling. */
  private static final int MOST_MOVES_HELD = 400_000;

  /** An estimate counts this many drawn playouts too, so that a few lucky ones claim little. */
  private static final long PRIOR_DRAWS = 20;

  private final SearchContext<S> context;
  private final Playouts<S> playouts;
  private final Node root;
  private int movesHeld;

  private static final class Node {
    final int seat;

    /** In random order, and empty until the node is expanded. Child i follows move i. */
    List<Move> moves = List.of();

    final List<Node> children = new ArrayList<>(0);
    long visits;

    /** The sum of what its playouts were worth to each seat. */
    final double[] worth;

    /** The proven end of the game, which lies {@link #length} moves ahead. */
    @Nullable Status end;

    int length;

    Node(Status status, Goal goal) {
      worth = new double[goal.seats()];
      seat = status.toMove().orElse(0);
      end = Goal.hasEnded(status) ? status : null;
    }

    boolean hasUntriedMove() {
      return children.size() < moves.size();
    }

    boolean isWonBy(int player) {
      return end != null && Goal.wins(end, player);
    }
  }

  MonteCarloTreeSearch(SearchContext<S> context) {
    this.context = context;
    this.playouts = new Playouts<>(context);
    this.root = new Node(context.rules.status(context.root), context.goal);
    root.moves = context.dice.shuffled(context.moves);
  }

  /** Searches on, up to so many playouts in all, or until the root is proven. */
  SearchResult grow(long visits, Budget budget) {
    while (root.end == null && root.visits < visits && !budget.isSpent()) {
      descend(OptionalInt.empty());
    }
    return result();
  }

  /** Searches below every move whose end is not known, also once another is known to win. */
  void growEveryMove(Budget budget) {
    while (!knowsEveryEnd(root) && !budget.isSpent()) {
      descend(OptionalInt.of(root.hasUntriedMove() ? root.children.size() : leastKnown()));
    }
  }

  /** Returns what each move that has been tried leads to, with that move first in its line. */
  List<SearchResult> everyMove() {
    return IntStream.range(0, root.children.size()).mapToObj(this::resultOf).toList();
  }

  /** Takes an end that another search has proven for a move that has been tried. */
  void settle(Move move, Status end) {
    root.children.get(root.moves.indexOf(move)).end = end;
  }

  private int leastKnown() {
    double logVisits = StrictMath.log((double) root.visits);
    return highest(
        root,
        child ->
            child.end != null
                ? -1
                : mean(child, root.seat)
                    + WIDE_EXPLORATION * Math.sqrt(logVisits / (double) child.visits));
  }

  /** Takes the index of the move to begin with, unless the search is to choose it. */
  private void descend(OptionalInt first) {
    List<Node> path = new ArrayList<>(List.of(root));
    Node node = root;
    S state = context.root;
    while ((first.isPresent() && path.size() == 1) || (node.end == null && expand(node, state))) {
      if (context.budget.isSpent()) {
        return;
      }
      int index = first.isPresent() && path.size() == 1 ? first.getAsInt() : nextToTry(node);
      state = context.play(state, node.moves.get(index));
      if (node.hasUntriedMove()) {
        node.children.add(new Node(context.rules.status(state), context.goal));
      }
      node = node.children.get(index);
      path.add(node);
    }
    Status end = node.end != null ? node.end : playouts.from(state).end();
    double[] worth = new double[context.goal.seats()];
    Arrays.setAll(worth, seat -> playouts.worth(end, seat));
    for (int depth = path.size() - 1; depth >= 0; depth--) {
      Node passed = path.get(depth);
      passed.visits++;
      Arrays.setAll(passed.worth, seat -> passed.worth[seat] + worth[seat]);
      if (depth + 1 < path.size() && path.get(depth + 1).end != null) {
        settleByChildren(passed);
      }
    }
  }

  /** Lists a node's moves on its second visit, if there is room, and says whether it has them. */
  private boolean expand(Node node, S state) {
    if (node.moves.isEmpty() && node.visits > 0 && movesHeld < MOST_MOVES_HELD) {
      node.moves = context.dice.shuffled(context.rules.moves(state));
      movesHeld += node.moves.size();
    }
    return !node.moves.isEmpty();
  }

  private int nextToTry(Node node) {
    if (node.hasUntriedMove()) {
      return node.children.size();
    }
    double logVisits = StrictMath.log((double) node.visits);
    return highest(
        node,
        child ->
            mean(child, node.seat) + EXPLORATION * Math.sqrt(logVisits / (double) child.visits));
  }

  /** Returns the index of the child that ranks highest, where one that is lost ranks last. */
  private int highest(Node node, ToDoubleFunction<Node> rank) {
    int best = 0;
    double bestRank = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < node.children.size(); index++) {
      Node child = node.children.get(index);
      double childRank =
          isLostBy(node.seat, child) ? -1.0 / (1 + child.length) : rank.applyAsDouble(child);
      if (childRank > bestRank) {
        best = index;
        bestRank = childRank;
      }
    }
    return best;
  }

  private boolean isLostBy(int seat, Node node) {
    return node.end != null && context.goal.worth(node.end, seat) == 0;
  }

  private double mean(Node node, int seat) {
    return node.end != null
        ? context.goal.worth(node.end, seat)
        : node.worth[seat] / (double) node.visits;
  }

  /** A node is settled by one winning move, or else by all of its moves. */
  private void settleByChildren(Node node) {
    if (node.children.stream().anyMatch(child -> child.isWonBy(node.seat)) || knowsEveryEnd(node)) {
      Node best = node.children.get(bestChild(node));
      node.end = best.end;
      node.length = best.length + 1;
    }
  }

  private static boolean knowsEveryEnd(Node node) {
    return !node.hasUntriedMove() && node.children.stream().allMatch(child -> child.end != null);
  }

  /**
   * A win, the best of known ends, or else the most visited move, which is the one most trusted.
   */
  private int bestChild(Node node) {
    boolean known = knowsEveryEnd(node);
    return highest(
        node,
        child ->
            child.isWonBy(node.seat)
                ? Double.MAX_VALUE
                : (known ? 0 : (double) child.visits) + mean(child, node.seat));
  }

  private List<Move> lineFrom(Node start) {
    List<Move> line = new ArrayList<>();
    for (Node node = start; !node.children.isEmpty(); node = node.children.get(bestChild(node))) {
      line.add(node.moves.get(bestChild(node)));
    }
    return line;
  }

  private SearchResult resultOf(int index) {
    Node child = root.children.get(index);
    List<Move> line = lineFrom(child);
    line.add(0, root.moves.get(index));
    if (child.end == null) {
      return SearchResult.estimate(line, estimate(child, context.seat));
    }
    boolean proven = context.goal.seats() == 2 || line.size() == 1;
    return SearchResult.ending(line, child.end, context.goal, context.seat, proven);
  }

  private SearchResult result() {
    List<Move> line = lineFrom(root);
    if (root.end != null) {
      // Among three or more, the others may well play against their own interest.
      boolean proven =
          context.goal.seats() == 2 || (line.size() == 1 && root.isWonBy(context.seat));
      return SearchResult.ending(line, root.end, context.goal, context.seat, proven);
    }
    if (line.isEmpty()) {
      return SearchResult.NOTHING;
    }
    Node best = root.children.get(bestChild(root));
    return isLostBy(context.seat, best)
        ? SearchResult.NOTHING
        : new SearchResult(
            line, null, context.goal.fromSeat(context.seat, seat -> estimate(best, seat)), false);
  }

  private double estimate(Node node, int seat) {
    double trust =
        node.end != null ? 1 : (double) node.visits / (double) (node.visits + PRIOR_DRAWS);
    return Goal.EVEN + trust * (mean(node, seat) - Goal.EVEN);
  }
}
