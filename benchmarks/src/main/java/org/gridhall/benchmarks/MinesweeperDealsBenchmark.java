package org.gridhall.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Cell;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Options;
import org.gridhall.engine.table.Start;
import org.gridhall.minesweeper.Minesweeper;

/** Times Minesweeper's no-guess deals, beside Mines of Simon Tatham's puzzles if it is there. */
final class MinesweeperDealsBenchmark implements Benchmark {
  private static final int DEALS = 1000;
  private static final int SGT_DEALS = 100;

  private final Game<?> game = new Minesweeper();

  @Override
  public void run(List<String> arguments) throws IOException, InterruptedException {
    System.out.println("Milliseconds for a no-guess deal, from a first click on a random cell");
    System.out.println("board        median     mean  slowest  refused  sgt-mines median");
    measure(30, 16, 99);
    measure(30, 16, 170);
    measure(9, 9, 70);
  }

  private void measure(int width, int height, int mines) throws IOException, InterruptedException {
    Map<String, String> options =
        Options.parse("width=%s height=%s mines=%s".formatted(width, height, mines));
    double[] millis = new double[DEALS];
    int refused = 0;
    // The negative seeds warm the compiler up.
    for (int seed = -DEALS; seed < DEALS; seed++) {
      Dice dice = Dice.seeded(~seed);
      Move first = Move.of(new Cell(dice.nextInt(width), dice.nextInt(height)));
      long start = System.nanoTime();
      boolean dealt = deals(Start.deal(game, options, seed), first);
      if (seed >= 0) {
        millis[seed] = DealTimes.millisSince(start);
        refused += dealt ? 0 : 1;
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%-10s %s %8d %17s%n",
        width + "x" + height + "/" + mines,
        DealTimes.summary(millis),
        refused,
        DealTimes.peerMedian("sgt-mines", width + "x" + height + "n" + mines, SGT_DEALS));
  }

  private static boolean deals(Start<?> start, Move first) {
    try {
      return !start.dealtFor(first).awaitsDeal();
    } catch (BadInputException noBoard) {
      return false;
    }
  }
}
