package org.gridhall.othello;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.othello.search.Analysis;
import org.gridhall.othello.search.ScoredMove;
import org.gridhall.othello.search.Weights;

/**
 * Plays like a person: looks a fixed way ahead and misjudges every move, so that it picks among the
 * moves that look good. Weak levels also love flipping discs, as beginners do.
 *
 * @param depth how many plies it sees
 * @param solvedEmpties from how many empty squares it sees the end
 * @param error by how many discs it may overrate a move
 * @param flipBonus what each flipped disc adds to a move's appeal, in discs
 */
record FixedDepthPlayer(int depth, int solvedEmpties, int error, int flipBonus) {
  static final FixedDepthPlayer EASY = new FixedDepthPlayer(1, 2, 32, 16);
  static final FixedDepthPlayer MEDIUM = new FixedDepthPlayer(2, 4, 20, 4);
  static final FixedDepthPlayer HARD = new FixedDepthPlayer(4, 9, 6, 0);

  /** Depth times cells: a large board has many moves, each of them slow to judge. */
  private static final int MOST_WORK = 1000;

  /** Returns a square, unless there was no time even to glance at the moves. */
  Optional<Cell> choose(Position position, Analysis analysis, Budget budget) {
    int empties = position.count(Disc.NONE);
    int cells = position.board().width() * position.board().height();
    int plies =
        empties <= solvedEmpties ? empties + 1 : Math.max(1, Math.min(depth, MOST_WORK / cells));
    List<ScoredMove> shallow = analysis.scoreEach(1, budget);
    List<ScoredMove> deeper = plies == 1 ? shallow : analysis.scoreEach(plies, budget);
    Dice dice = position.dice(budget);
    Optional<Cell> best = Optional.empty();
    double most = Double.NEGATIVE_INFINITY;
    for (ScoredMove move : deeper.isEmpty() ? shallow : deeper) {
      Cell cell = position.cell(move.square());
      double appeal =
          (double) move.score() / Weights.DISC
              + error * dice.nextDouble()
              + flipBonus * position.flips(cell).size();
      if (appeal > most) {
        most = appeal;
        best = Optional.of(cell);
      }
    }
    return best;
  }
}
