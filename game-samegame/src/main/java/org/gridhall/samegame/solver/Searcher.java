package org.gridhall.samegame.solver;

import java.util.List;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/**
 * One thread's work: beam after beam. They widen from the start until one takes its whole share of
 * the time. Later ones set out from somewhere along the best line, to improve the rest.
 */
final class Searcher implements Runnable {
  private static final int GROWTH = 6;
  private static final double TIME_SHARE = 0.3;
  private static final double LATEST_RESTART = 0.6;

  private final Pile root;
  private final Incumbent best;
  private final Budget budget;
  private final long bytes;
  private final Dice dice;
  private final Evaluation evaluation = new Evaluation(Weights.TRAINED);
  private final Tree tree = new Tree();

  /** What a node took in the last beam, for each tile at the beam's start. */
  private double nanosPerNodeAndTile = 1;

  Searcher(Pile root, Incumbent best, Budget budget, long bytes) {
    this.root = root;
    this.best = best;
    this.budget = budget;
    this.bytes = bytes;
    this.dice = budget.dice();
  }

  @Override
  public void run() {
    int width = 1;
    while (!budget.isSpent() && search(List.of(), width) == width) {
      width *= GROWTH;
    }
    while (!budget.isSpent()) {
      List<Cell> line = best.line().cells();
      search(
          line.subList(0, (int) (line.size() * LATEST_RESTART * dice.nextDouble())),
          Integer.MAX_VALUE);
    }
  }

  /**
   * Runs a beam after some moves, as wide as wanted if time and memory allow. Returns its width.
   */
  private int search(List<Cell> opening, int wanted) {
    Pile start = root.after(opening);
    if (!Sweep.until(start, BitBoard::fits, dice) || start.tiles() == 0) {
      best.offer(start.line());
      return 0;
    }
    Beam beam = new Beam(start, evaluation, tree);
    double nanosPerWidth = nanosPerNodeAndTile * start.tiles() * start.tiles();
    int affordable = (int) (TIME_SHARE * (double) budget.timeLeft().toNanos() / nanosPerWidth);
    int width = Math.max(1, Math.min(wanted, Math.min(affordable, beam.widthWithin(bytes))));
    long began = System.nanoTime();
    beam.search(width, best.line().gain(), budget::isSpent).ifPresent(best::offer);
    if (beam.nodes() > start.tiles() / 2) {
      nanosPerNodeAndTile = (double) (System.nanoTime() - began) / beam.nodes() / start.tiles();
    }
    if (beam.wasExhaustive() && start.tiles() == root.tiles()) {
      best.markProven();
    }
    return width;
  }
}
