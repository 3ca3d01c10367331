package org.gridhall.engine.review;

import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Hint;
import org.gridhall.core.Move;
import org.gridhall.core.Solution;
import org.gridhall.engine.search.Coach;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Table;

/** Solves a table, even a puzzle whose secrets come out only as it is played. */
public final class TableSolver {
  private TableSolver() {}

  /** Returns the coach's solution, or else the line of a solo game's certain hints. */
  public static <S> Optional<Solution> solve(Table<S> table, Coach<S> coach, Budget budget) {
    Optional<Solution> solved = coach.solve(table.visible(), budget);
    boolean solo = table.game().about().seats().size() == 1;
    return solved.isPresent() || !solo ? solved : followHints(table.copy(), coach, budget);
  }

  private static <S> Optional<Solution> followHints(Table<S> table, Coach<S> coach, Budget budget) {
    int given = table.played().size();
    Optional<Hint> hint = coach.hintByAdvisor(table.visible(), budget);
    if (hint.isEmpty()) {
      return Optional.empty();
    }
    Optional<Move> next = table.dueFirstMove().or(() -> certainMove(hint));
    while (next.isPresent()) {
      table.play(next.get());
      boolean goesOn = !table.status().isOver() && !budget.isSpent();
      next = goesOn ? certainMove(coach.hintByAdvisor(table.visible(), budget)) : Optional.empty();
    }
    Solution found =
        Solution.of(table.played().stream().skip(given).map(RecordedMove::move).toList());
    return Optional.of(
        table.status().winner().isPresent()
            ? found.proven().withOutcome(Solution.Outcome.WIN)
            : found);
  }

  private static Optional<Move> certainMove(Optional<Hint> hint) {
    return hint.filter(Hint::isCertain).flatMap(Hint::move);
  }
}
