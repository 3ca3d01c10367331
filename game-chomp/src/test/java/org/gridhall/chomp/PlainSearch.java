package org.gridhall.chomp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.core.Move;
import org.gridhall.core.Rules;

/** Searches through the rules alone, as a check on the advisor. */
final class PlainSearch {
  private final Rules<Bar> rules = new ChompRules();
  private final Map<Staircase, List<Move>> known = new HashMap<>();

  List<Move> winningBites(Bar bar) {
    List<Move> wins = known.get(bar.shape());
    if (wins == null) {
      wins = rules.moves(bar).stream().filter(bite -> isLost(rules.play(bar, bite))).toList();
      known.put(bar.shape(), wins);
    }
    return wins;
  }

  /** Tells whether the side to move loses against best play. */
  boolean isLost(Bar bar) {
    return !rules.status(bar).isOver() && winningBites(bar).isEmpty();
  }
}
