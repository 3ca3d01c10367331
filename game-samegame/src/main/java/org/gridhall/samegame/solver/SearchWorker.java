package org.gridhall.samegame.solver;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.gridhall.core.Budget;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;

/**
 * One thread's work: beam after beam, each as wide as a share of the time left allows. The first
 * ones widen from the start, which settles a small board early. Then each sets out from further
 * along the line found, where the same time buys a wider beam, to improve the rest.
 */
final class SearchWorker {
  private static final int GROWTH = 8;
  private static final double TIME_SHARE = 0.25;

  /** How far along a line one beam starts after the other, and the last one, as shares of it. */
  private static final double STRIDE = 0.12;

  private static final double LAST_START = 0.7;

  private static final int NEAR_THE_BEST = 400;

  private final MutableBoard root;
  private final SharedBestLine best;
  private final Budget budget;
  private final long bytes;
  private final Dice dice;
  private final Evaluation evaluation = new Evaluation(Weights.CORRECTED);

  /** Until then the thread tries lines of its own. Later it works on the best of all threads. */
  private final Budget exploring;

  /** What a node took in the last beam, for each tile at the beam's start. */
  private double nanosPerNodeAndTile = 1;

  private int lastWidth;

  SearchWorker(MutableBoard root, SharedBestLine best, Budget budget, long bytes) {
    this.root = root;
    this.best = best;
    this.budget = budget;
    this.bytes = bytes;
    this.dice = budget.dice();
    this.exploring = budget.share(0.55);
  }

  void run() {
    for (int width = 1; !budget.isSpent(); width *= GROWTH) {
      Optional<Line> line = search(List.of(), width, floor());
      if (lastWidth < width) {
        improve(line.orElseGet(best::line));
        break;
      }
    }
    while (!budget.isSpent()) {
      Optional<Line> fresh =
          exploring.isSpent() ? Optional.empty() : search(List.of(), Integer.MAX_VALUE, floor());
      improve(fresh.orElseGet(best::line));
    }
  }

  /** A line of the thread's own is worth improving if it comes near the best. */
  private int floor() {
    return best.line().gain() - NEAR_THE_BEST;
  }

  private void improve(Line first) {
    Line line = first;
    double along = STRIDE * (0.5 + dice.nextDouble());
    for (; along < LAST_START && !budget.isSpent(); along += STRIDE) {
      line = exploring.isSpent() ? best.line() : line;
      List<Cell> opening = line.cells().subList(0, (int) (along * line.steps().size()));
      line = search(opening, Integer.MAX_VALUE, line.gain()).orElse(line);
    }
  }

  /** Runs a beam after some moves, as wide as wanted if time and memory allow. */
  private Optional<Line> search(List<Cell> opening, int wantedWidth, int gainToBeat) {
    MutableBoard start = root.after(opening);
    if (!RandomPlayout.until(start, BitBoard::fits, dice)) {
      lastWidth = 0;
      best.offer(start.line());
      return Optional.of(start.line()).filter(line -> line.gain() > gainToBeat);
    }
    int allowed =
        Math.min(widthWithin(budget.timeLeft(), start.tiles()), Beam.widthWithin(bytes, start));
    lastWidth = Math.min(wantedWidth, allowed);
    Beam beam = new Beam(start, evaluation, lastWidth, dice);
    long began = System.nanoTime();
    Optional<Line> line = beam.search(gainToBeat, budget::isSpent);
    if (beam.nodes() > start.tiles() / 2) {
      nanosPerNodeAndTile = (double) (System.nanoTime() - began) / beam.nodes() / start.tiles();
    }
    line.ifPresent(best::offer);
    if (beam.wasExhaustive() && start.tiles() == root.tiles()) {
      best.markProven();
    }
    return line;
  }

  /** A beam has a layer for each tile. */
  private int widthWithin(Duration time, int tiles) {
    double nanos = TIME_SHARE * (double) time.toNanos();
    return (int) Math.max(1, nanos / (nanosPerNodeAndTile * tiles * tiles));
  }
}
