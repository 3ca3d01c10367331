package org.gridhall.othello;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.gridhall.core.Budget;

/** Time for tests that must give the same answer on a slow machine. */
public final class Budgets {
  private Budgets() {}

  /** The search plans by the time left, and plans alike for anything from 54 to 143 seconds. */
  public static Budget ample() {
    return Budget.of(Duration.ofSeconds(140));
  }

  /** Returns a budget that lasts for so many looks at it. */
  static Budget looks(int count) {
    AtomicInteger left = new AtomicInteger(count);
    return ample().cancelledBy(() -> left.decrementAndGet() < 0);
  }
}
