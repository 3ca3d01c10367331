package org.gridhall.othello.search;

import java.util.Optional;
import java.util.function.Supplier;
import org.gridhall.core.Budget;

/** Unwinds a search whose budget is spent, so that no half-searched result is stored. */
final class OutOfTime extends RuntimeException {
  private static final long serialVersionUID = 1;

  private OutOfTime() {
    super(null, null, false, false);
  }

  /** Returns a search's result, unless it runs out of time. */
  static <T> Optional<T> unless(Supplier<T> search) {
    try {
      return Optional.of(search.get());
    } catch (OutOfTime spent) {
      return Optional.empty();
    }
  }

  static void check(Budget budget) {
    if (budget.isSpent()) {
      throw new OutOfTime();
    }
  }
}
