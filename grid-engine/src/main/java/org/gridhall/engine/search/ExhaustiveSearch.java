package org.gridhall.engine.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Move;
import org.gridhall.core.Status;
import org.jspecify.annotations.Nullable;

/**
 * Proves a result by following every line that matters to its end, and visits a state only once
 * however it is reached. It gives up on games that go round in circles, and the win that it finds
 * need not be the shortest.
 */
final class ExhaustiveSearch<S> {
  /** Far less than overflows the stack. */
  private static final int DEEPEST = 400;

  /** The move lists of one line, which are long on a large board. */
  private static final int MOST_MOVES_HELD = 200_000;

  /** The table of proofs is emptied when it reaches about this size. */
  private static final int TABLE_BYTES = 48 << 20;

  private static final int BYTES_PER_ENTRY = 300;
  private static final int BYTES_PER_CELL = 4;

  private final SearchContext<S> context;
  private Budget budget;
  private final int capacity;
  private final Map<S, Proof> table = new HashMap<>();
  private long movesLeft;

  /** The best line from a state, as a chain whose tail other proofs share. */
  private record Proof(Status end, int length, @Nullable Move move, @Nullable Proof rest) {}

  /** Takes a share of the time that is left. */
  ExhaustiveSearch(SearchContext<S> context, double share) {
    this.context = context;
    this.budget = context.budget.share(share);
    this.capacity = TABLE_BYTES / (BYTES_PER_ENTRY + BYTES_PER_CELL * context.cells);
    this.movesLeft = context.limits.proofMoves();
  }

  Optional<SearchResult> prove() {
    return resultOf(best(context.root, context.seat, context.dice.shuffled(context.moves), 0, 0));
  }

  /** Proves what one move leads to, with a budget of its own. Earlier proofs are kept for it. */
  Optional<SearchResult> prove(Move move, Budget own) {
    budget = own;
    return resultOf(best(context.root, context.seat, List.of(move), 0, 0));
  }

  private Optional<SearchResult> resultOf(@Nullable Proof proof) {
    if (proof == null) {
      return Optional.empty();
    }
    List<Move> line = new ArrayList<>();
    for (Proof step = proof; step != null && step.move() != null; step = step.rest()) {
      line.add(step.move());
    }
    return Optional.of(SearchResult.ending(line, proof.end(), context.goal, context.seat, true));
  }

  /** Returns null on giving up. */
  private @Nullable Proof best(S state, int seat, List<Move> moves, int depth, int movesHeld) {
    if (depth > DEEPEST || movesHeld > MOST_MOVES_HELD) {
      return null;
    }
    Proof best = null;
    for (Move move : moves) {
      if (movesLeft-- <= 0 || budget.isSpent()) {
        return null;
      }
      Proof reply = proofOf(context.play(state, move), depth + 1, movesHeld + moves.size());
      if (reply == null) {
        return null;
      }
      int length = reply.length() + 1;
      if (best == null
          || context.goal.prefers(seat, reply.end(), length, best.end(), best.length())) {
        best = new Proof(reply.end(), length, move, reply);
        if (context.goal.isBest(best.end(), seat)) {
          break;
        }
      }
    }
    return best;
  }

  private @Nullable Proof proofOf(S state, int depth, int movesHeld) {
    Proof known = table.get(state);
    if (known != null) {
      return known;
    }
    Status status = context.rules.status(state);
    if (Goal.hasEnded(status)) {
      return new Proof(status, 0, null, null);
    }
    int seat = status.toMove().orElseThrow();
    Proof proof = best(state, seat, context.rules.moves(state), depth, movesHeld);
    if (proof != null) {
      if (table.size() >= capacity) {
        table.clear();
      }
      table.put(state, proof);
    }
    return proof;
  }
}
