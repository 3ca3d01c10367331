package org.gridhall.engine.review;

import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.Table;
import org.gridhall.engine.table.Trail;

/**
 * A hint for a table's position, with what only the host knows: the move that the deal was made
 * for, and how far back a dead end began. It is made on the table's thread, and answered on any.
 */
public final class HintRequest<S> {
  static final String DEALT_FOR_IT = "The board was dealt to begin with this move.";

  private final S visible;
  private final Trail<S> trail;
  private final Optional<Move> opening;

  public HintRequest(Table<S> table) {
    this.visible = table.visible();
    this.trail = table.trail();
    this.opening = table.opening();
  }

  /** Returns the hint; empty if there is none to give. */
  public Optional<Hint> answer(Coach<S> coach, Budget budget) {
    return opening
        .map(move -> Hint.of(move, DEALT_FOR_IT).certain())
        .or(() -> coach.hint(visible, budget))
        .map(
            hint ->
                hint.isDeadEnd() && !trail.steps().isEmpty()
                    ? withWayBack(hint, coach, budget)
                    : hint);
  }

  private Hint withWayBack(Hint hint, Coach<S> coach, Budget budget) {
    int played = trail.steps().size();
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
