package org.gridhall.othello.search;

import java.time.Duration;
import org.gridhall.core.Budget;
import org.gridhall.core.Level;

/** Picks the search that suits a board, and keeps its table from one question to the next. */
public final class SearchEngine {
  // Tables of 16 kB, 8 MB and 64 MB: filling a large one would eat a short time.
  private static final int IDLE_BITS = 10;
  private static final int SHORT_BITS = 19;
  private static final int LONG_BITS = 22;
  private static final int LONG_EMPTIES = 19;
  private static final Duration LONG_TIME = Duration.ofSeconds(3);

  private int bits = IDLE_BITS;
  private TranspositionTable table = new TranspositionTable(bits);

  /** Starts a question about a position in which the mover has a square to play. */
  public Analysis analysis(Grid grid, Budget budget) {
    return grid.isStandard()
        ? analysis(grid.discs(), budget)
        : new GridAnalysis(grid, table(grid.empties(), budget));
  }

  /** Does the same for 8 by 8. */
  public Analysis analysis(Discs discs, Budget budget) {
    return new BitboardAnalysis(discs, table(discs.empties(), budget));
  }

  /** Gives up the table and all that it holds. */
  public void freeTable() {
    bits = IDLE_BITS;
    table = new TranspositionTable(bits);
  }

  private TranspositionTable table(int empties, Budget budget) {
    boolean isLong = budget.timeLeft().compareTo(LONG_TIME) > 0 && empties >= LONG_EMPTIES;
    int wanted = isLong ? LONG_BITS : SHORT_BITS;
    if (wanted > bits && budget.level() == Level.BEST && !budget.isSpent()) {
      bits = wanted;
      table = new TranspositionTable(bits);
    }
    table.beginQuestion();
    return table;
  }
}
