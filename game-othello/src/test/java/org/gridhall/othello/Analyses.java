package org.gridhall.othello;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.core.Advisor;
import org.gridhall.core.Budget;
import org.gridhall.core.MoveValue;

final class Analyses {
  private Analyses() {}

  /** Returns an analysis's last report. */
  static List<MoveValue> last(Advisor<Position> advisor, Position position, Budget budget) {
    List<List<MoveValue>> reports = new ArrayList<>();
    advisor.analyse(position, budget, reports::add);
    return reports.get(reports.size() - 1);
  }
}
