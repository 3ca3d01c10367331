package org.gridhall.engine.review;

import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Trail;

/** Adds to the news of a dead end how many moves to take back. */
public final class WayBack {
  private WayBack() {}

  /** Returns any other hint as it is. */
  public static <S> Hint addTo(Hint hint, Coach<S> coach, Trail<S> trail, Budget budget) {
    int played = trail.steps().size();
    if (!hint.isDeadEnd() || played == 0) {
      return hint;
    }
    // No move leads out of a dead end, so its beginning can be found by halving.
    int dead = played;
    int open = -1;
    boolean sure = false;
    while (dead - open > 1) {
      int middle = (dead + open) / 2;
      Optional<Hint> then = coach.hint(trail.visibleAfter(middle, 0), budget.share(0.4));
      if (then.filter(Hint::isDeadEnd).isPresent()) {
        dead = middle;
      } else {
        open = middle;
        sure = then.filter(found -> found.isCertain() && found.move().isPresent()).isPresent();
      }
    }
    String advice = open < 0 ? "That was so from the start." : undo(played - open, sure);
    return Hint.deadEnd(hint.text() + " " + advice).restingOn(hint.cells());
  }

  private static String undo(int moves, boolean sure) {
    String count = moves == 1 ? "1 move" : moves + " moves";
    return sure ? "Undo " + count + " to get back on track." : "Undo at least " + count + ".";
  }
}
