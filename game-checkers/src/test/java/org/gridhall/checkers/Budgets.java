package org.gridhall.checkers;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.Budget;

/** Budgets that do not depend on how fast the machine is. */
final class Budgets {
  private Budgets() {}

  static Budget ample() {
    return Budget.of(Duration.ofMinutes(10));
  }

  /** Returns a budget that lasts for so many looks at it. */
  static Budget looks(int count) {
    AtomicInteger left = new AtomicInteger(count);
    return ample().cancelledBy(() -> left.decrementAndGet() < 0);
  }
}
