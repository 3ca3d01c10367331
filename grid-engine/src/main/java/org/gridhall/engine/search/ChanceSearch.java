package org.gridhall.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.gridhall.core.Move;
import org.gridhall.core.Status;

/** For secrets and chance: tries every move in the same imagined states, and compares averages. */
final class ChanceSearch {
  private ChanceSearch() {}

  /** Never proves anything. Finds nothing where all moves fare alike. */
  static <S> Finding bestOnAverage(Lookahead<S> look, Playouts<S> playouts) {
    List<Move> moves = look.dice.shuffled(look.moves);
    List<DoubleSummaryStatistics> results = new ArrayList<>();
    S imagined = look.root;
    for (long tried = 0; tried < look.effort.playouts() && !look.budget.isSpent(); tried++) {
      int index = (int) (tried % moves.size());
      if (index == 0) {
        imagined = look.imagine();
      }
      Status end = playouts.from(look.rules.play(imagined, moves.get(index))).end();
      if (look.budget.isSpent()) {
        break;
      }
      if (index == results.size()) {
        results.add(new DoubleSummaryStatistics());
      }
      results.get(index).accept(playouts.worth(end));
    }
    List<Double> averages = results.stream().map(DoubleSummaryStatistics::getAverage).toList();
    if (averages.stream().distinct().count() < 2) {
      return Finding.NOTHING;
    }
    double best = Collections.max(averages);
    return Finding.estimate(List.of(moves.get(averages.indexOf(best))), best);
  }
}
