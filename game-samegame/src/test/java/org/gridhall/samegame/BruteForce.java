package org.gridhall.samegame;

import java.util.HashMap;
import java.util.Map;
import org.gridhall.core.Board;
import org.gridhall.core.Move;
import org.gridhall.core.Status;

/** Tries every line through the rules, for one scoring. */
final class BruteForce {
  private record Future(int gain, boolean clearable) {}

  private final SameGameRules rules = new SameGameRules();
  private final Map<Board<Gem>, Future> futures = new HashMap<>();

  int bestScore(Position position) {
    return position.points() + future(position).gain();
  }

  boolean canClear(Position position) {
    return future(position).clearable();
  }

  private Future future(Position position) {
    Future known = futures.get(position.board());
    if (known == null) {
      known = explore(position);
      futures.put(position.board(), known);
    }
    return known;
  }

  private Future explore(Position position) {
    Status status = rules.status(position);
    if (status.isOver()) {
      return new Future(status.scores().get(0) - position.points(), status.winner().isPresent());
    }
    int best = Integer.MIN_VALUE;
    boolean clearable = false;
    for (Move move : rules.moves(position)) {
      Position next = rules.play(position, move);
      best = Math.max(best, bestScore(next));
      clearable |= canClear(next);
    }
    return new Future(best - position.points(), clearable);
  }
}
