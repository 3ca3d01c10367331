package org.gridhall.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.GameClock;
import org.gridhall.engine.table.Table;

/** Solves a table, even a puzzle whose secrets come out only as it is played. */
public final class Reasoning {
  private Reasoning() {}

  /** Returns the coach's solution, or else the line of a solo game's certain hints. */
  public static <S> Optional<Solution> solve(Table<S> table, Coach<S> coach, Budget budget) {
    Optional<Solution> solved = coach.solve(table.visible(), budget);
    boolean solo = table.game().about().seats().size() == 1;
    if (solved.isPresent() || !solo || !coach.explains(table.visible(), budget)) {
      return solved;
    }
    return Optional.of(followHints(table.copy(GameClock.stopped()), coach, budget));
  }

  private static <S> Solution followHints(Table<S> table, Coach<S> coach, Budget budget) {
    List<Move> line = new ArrayList<>();
    while (!budget.isSpent()) {
      Optional<Move> next =
          new HintRequest<>(table)
              .answer(coach, budget)
              .filter(Hint::isCertain)
              .flatMap(Hint::move);
      if (next.isEmpty()) {
        break;
      }
      table.play(next.get());
      line.add(next.get());
    }
    Solution found = Solution.of(line);
    return table.status().winner().isPresent()
        ? found.proven().withOutcome(Solution.Outcome.WIN)
        : found;
  }
}
