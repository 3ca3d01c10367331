package org.gridhall.engine.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToIntFunction;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.jspecify.annotations.Nullable;

/**
 * Searches a solo game's states, each once, and stops when they fill its share of the heap. It goes
 * by the moves made plus {@link Rules#leastMovesToWin} (A*), which without an estimate is breadth
 * first, so the first win that it comes to is a shortest one.
 */
final class BestFirstSearch<S> {
  /** A million states of a small board, with room to spare in a heap of 512 MB. */
  private static final long MOST_BYTES =
      Math.min(320L << 20, Runtime.getRuntime().maxMemory() / 8 * 5);

  /** A node, its entry in the table and its place in the queue. */
  private static final int BYTES_PER_NODE = 84;

  /**
   * The states are weighed whenever their number has doubled, since they may grow as play goes on.
   */
  private static final int FIRST_WEIGHING = 64;

  private static final int STATES_WEIGHED = 16;

  /** Which state is looked at next. */
  enum Order {
    SHORTEST_LINE,
    /** The one with the lowest estimate, which finds a win sooner and not the shortest. */
    NEAREST_WIN
  }

  private final SearchContext<S> context;
  private final Order order;
  private final ToIntFunction<S> hash;

  private final Map<Node<S>, Node<S>> seen = new HashMap<>();
  private final Queue<Node<S>> open = new PriorityQueue<>(this::compare);
  private long weighedBytes;
  private int nextWeighing = FIRST_WEIGHING;
  private long capacity = Long.MAX_VALUE;
  private boolean sawLongerWay;
  private boolean sawEstimate;
  private SearchResult best = SearchResult.NOTHING;

  /** A state, and the move that led to it as an index into its parent's moves. */
  private static final class Node<S> {
    final S state;
    final int hash;
    final @Nullable Node<S> parent;
    final int move;
    final int depth;

    /** The fewest moves that are left: 0 just for a win. */
    int estimate;

    Node(S state, int hash, @Nullable Node<S> parent, int move) {
      this.state = state;
      this.hash = hash;
      this.parent = parent;
      this.move = move;
      this.depth = parent == null ? 0 : parent.depth + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Node<?> that && Objects.equals(state, that.state);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  BestFirstSearch(SearchContext<S> context, Order order, ToIntFunction<S> hash) {
    this.context = context;
    this.order = order;
    this.hash = hash;
  }

  /** Returns the best line found within a budget and so many moves tried. Call it once. */
  SearchResult run(Budget budget, long mostMoves) {
    Node<S> root = new Node<>(context.root, hash.applyAsInt(context.root), null, 0);
    root.estimate = 1;
    seen.put(root, root);
    open.add(root);
    long movesLeft = mostMoves;
    for (Node<S> node = open.poll(); node != null; node = open.poll()) {
      if (node.estimate == 0) {
        return winAt(node);
      }
      List<Move> moves = context.rules.moves(node.state);
      for (int index = 0; index < moves.size(); index++) {
        if (movesLeft-- <= 0 || seen.size() >= capacity || budget.isSpent()) {
          return best;
        }
        S next = context.play(node.state, moves.get(index));
        visit(new Node<>(next, hash.applyAsInt(next), node, index));
      }
    }
    Status end = best.end();
    if (end == null) {
      // Play never ends. A score may still be worth raising, but a puzzle cannot be solved.
      return context.scoredSolo ? best : SearchResult.solo(List.of(), Status.lost(), true);
    }
    return SearchResult.solo(best.line(), end, true);
  }

  /** Returns whether a state was reached by lines of two lengths, as when moves can be undone. */
  boolean sawLongerWay() {
    return sawLongerWay;
  }

  boolean sawEstimate() {
    return sawEstimate;
  }

  /** Returns whether many of the states that were seen share their hash codes. */
  boolean sawCollisions() {
    return seen.keySet().stream().mapToInt(Node::hashCode).distinct().count() < 0.8 * seen.size();
  }

  private void visit(Node<S> node) {
    Node<S> known = seen.putIfAbsent(node, node);
    if (known != null) {
      sawLongerWay |= known.depth != node.depth;
      // An estimate that jumps may lead to a state the long way first.
      if (known.depth <= node.depth || order == Order.NEAREST_WIN) {
        return;
      }
      seen.put(known, node);
    }
    weigh(node);
    Status status = context.rules.status(node.state);
    if (Goal.hasEnded(status)) {
      Status end = best.end();
      if (end == null || context.goal.prefers(0, status, node.depth, end, best.line().size())) {
        best = SearchResult.solo(lineTo(node), status, false);
      }
      if (context.goal.isBest(status, 0)) {
        open.add(node);
      }
      return;
    }
    int estimate = context.scoredSolo ? 0 : context.rules.leastMovesToWin(node.state);
    sawEstimate |= estimate > 0 && estimate < Integer.MAX_VALUE;
    if (estimate < Integer.MAX_VALUE) {
      node.estimate = Math.max(1, estimate);
      open.add(node);
    }
  }

  /** An estimate that is too high on the winning line itself may have hidden a shorter one. */
  private SearchResult winAt(Node<S> win) {
    boolean proven = order == Order.SHORTEST_LINE;
    for (Node<S> node = win; node != null; node = node.parent) {
      proven &= node.estimate <= win.depth - node.depth;
    }
    return SearchResult.solo(lineTo(win), context.rules.status(win.state), proven);
  }

  private List<Move> lineTo(Node<S> last) {
    Deque<Move> line = new ArrayDeque<>();
    for (Node<S> node = last; node.parent != null; node = node.parent) {
      line.push(context.rules.moves(node.parent.state).get(node.move));
    }
    return List.copyOf(line);
  }

  private int compare(Node<S> one, Node<S> other) {
    long gap = (long) one.estimate - other.estimate;
    if (order == Order.NEAREST_WIN) {
      return gap != 0 ? Long.signum(gap) : one.depth - other.depth;
    }
    long total = gap + one.depth - other.depth;
    return Long.signum(total != 0 ? total : gap);
  }

  /** What a state shares with the one before it, such as most rows of a board, costs nothing. */
  private void weigh(Node<S> node) {
    if (node.parent != null && seen.size() > nextWeighing - STATES_WEIGHED) {
      weighedBytes += ObjectGraph.bytesAddedBy(node.state, node.parent.state);
      if (seen.size() >= nextWeighing) {
        capacity = MOST_BYTES / (BYTES_PER_NODE + weighedBytes / STATES_WEIGHED);
        weighedBytes = 0;
        nextWeighing *= 2;
      }
    }
  }
}
