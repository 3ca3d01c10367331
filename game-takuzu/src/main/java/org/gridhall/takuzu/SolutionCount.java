package org.gridhall.takuzu;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.Budget;
import org.gridhall.core.Phrase;
import org.gridhall.takuzu.solver.Search;
import org.gridhall.takuzu.solver.TakuzuTexts;

/** How many solutions a puzzle has, by a search short enough to run whenever one is opened. */
enum SolutionCount {
  NONE,
  ONE,
  SEVERAL,
  UNKNOWN;

  private static final int MOST_DEAD_ENDS = 2_000;

  static SolutionCount of(Puzzle puzzle) {

    // The search asks at each dead end. Counting those, not time, gives every machine one answer.
    AtomicInteger deadEnds = new AtomicInteger();
    Budget budget =
        Budget.of(Duration.ofDays(1))
            .cancelledBy(() -> deadEnds.incrementAndGet() > MOST_DEAD_ENDS);
    Search.Findings findings = Search.solve(puzzle.grid(puzzle.givens()), budget);
    if (!findings.conclusive()) {
      return UNKNOWN;
    }
    return List.of(NONE, ONE, SEVERAL).get(findings.solutions().size());
  }

  Optional<Phrase> warning() {
    return switch (this) {
      case NONE -> Optional.of(TakuzuTexts.get("solutions.none"));
      case ONE -> Optional.empty();
      case SEVERAL -> Optional.of(TakuzuTexts.get("solutions.several"));
      case UNKNOWN -> Optional.of(TakuzuTexts.get("solutions.unknown"));
    };
  }
}
