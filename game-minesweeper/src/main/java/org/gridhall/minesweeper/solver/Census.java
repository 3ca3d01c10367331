package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gridhall.core.Dice;

/**
 * Counts the layouts that fit some clues, and the share of them with a mine on each cell. Only the
 * total number of mines links the {@linkplain Stretch stretches} of the frontier to one another,
 * and to the <em>inland</em> cells, which touch none of the clues.
 */
final class Census {
  private final Knowledge known;
  private final List<Stretch> stretches;
  private final double[] risks;

  /** For each stretch, the logarithms of its layouts. */
  private final double[][] layouts;

  /**
   * The logarithm of the ways to fill a stretch, all later ones and the inland, by how many more
   * than their fewest mines the earlier stretches hold.
   */
  private final double[][] onward;

  private final int inland;

  /** The mines that are left over when every stretch holds its fewest. */
  private final int spareMines;

  private int work;

  private Census(Knowledge known, List<Stretch> stretches) {
    this.known = known;
    this.stretches = stretches;
    risks = new double[known.grid().size()];
    layouts = new double[stretches.size()][];
    onward = new double[stretches.size() + 1][];
    int cells = known.undecided().size();
    int mines = known.minesLeft();
    for (int i = 0; i < layouts.length; i++) {
      Stretch stretch = stretches.get(i);
      layouts[i] = Logs.of(stretch.layouts());
      cells -= stretch.cells().size();
      mines -= stretch.fewestMines();
      work += stretch.size();
    }
    inland = cells;
    spareMines = mines;
    weighOnward();
    if (logLayouts() != Logs.NONE) {
      writeRisks();
    }
  }

  /** Takes a census by all the clues, unless they are too tangled or it is told to stop. */
  static Optional<Census> of(Knowledge known, BooleanSupplier stop) {
    return of(known, known.clues().sorted(), stop);
  }

  static Optional<Census> of(Knowledge known, int[] clues, BooleanSupplier stop) {
    return stretches(known, clues, stop).map(all -> new Census(known, all));
  }

  /**
   * Returns whether some clues decide a cell by themselves, whatever the total number of mines. If
   * they cannot be counted, they do not.
   */
  static boolean decides(Knowledge known, int[] clues, int cell, BooleanSupplier stop) {
    double[] risks = new double[known.grid().size()];
    for (Stretch stretch : stretches(known, clues, stop).orElse(List.of())) {
      if (stretch.cells().contains(cell)) {
        double[] even = new double[stretch.layouts().length];
        Arrays.fill(even, 1);
        stretch.writeRisks(even, risks);
        return risks[cell] == 0 || risks[cell] == 1;
      }
    }
    return false;
  }

  /**
   * Returns the census after a cell that may be safe has shown a number, which may be impossible.
   * Only the stretches that the cell touches are counted again.
   */
  Optional<Census> after(int cell, int number, BooleanSupplier stop) {
    Knowledge then = known.copy();
    then.open(cell, number);
    List<Stretch> kept = new ArrayList<>();
    List<Integer> changed = new ArrayList<>(List.of(cell));
    for (Stretch stretch : stretches) {
      if (stretch.cells().stream().anyMatch(near -> known.grid().touch(near, cell))) {
        changed.addAll(stretch.clues());
      } else {
        kept.add(stretch);
      }
    }
    int[] clues = changed.stream().mapToInt(clue -> clue).filter(then.clues()::contains).toArray();
    return stretches(then, clues, stop)
        .map(
            recounted -> {
              kept.addAll(recounted);
              return new Census(then, kept);
            });
  }

  Knowledge known() {
    return known;
  }

  /** Returns a measure of the time that the census took, which is the same on every machine. */
  int work() {
    return work;
  }

  double logLayouts() {
    return onward[0][0];
  }

  /** Returns an undecided cell's chance of a mine, which is 0 or 1 only if that is certain. */
  double risk(int cell) {
    return risks[cell];
  }

  boolean isSafe(int cell) {
    return risks[cell] == 0;
  }

  boolean isMine(int cell) {
    return risks[cell] == 1;
  }

  /** Decides the cells beside the clues as in a layout drawn evenly from all that fit. */
  void draw(Dice dice) {
    int extra = 0;
    for (int i = 0; i < layouts.length; i++) {
      int drawn = 0;
      double seen = 0;
      for (int entry = 0; entry < layouts[i].length; entry++) {
        double chance =
            Logs.ratio(layouts[i][entry] + onward[i + 1][extra + entry], onward[i][extra]);
        seen += chance;
        drawn = chance > 0 && dice.nextDouble() < chance / seen ? entry : drawn;
      }
      stretches.get(i).draw(drawn, known, dice);
      extra += drawn;
    }
  }

  private static Optional<List<Stretch>> stretches(
      Knowledge known, int[] clues, BooleanSupplier stop) {
    CellSet waiting = new CellSet(known.grid());
    for (int clue : clues) {
      waiting.add(clue);
    }
    List<Stretch> stretches = new ArrayList<>();
    long size = 0;
    while (!waiting.isEmpty()) {
      Optional<Stretch> next = Stretch.of(new Sweep(known, waiting), stop);
      size += next.map(Stretch::size).orElse(0);
      if (next.isEmpty() || size > Stretch.MOST_COUNTS) {
        return Optional.empty();
      }
      stretches.add(next.get());
    }
    return Optional.of(stretches);
  }

  private void weighOnward() {
    int mostExtra = 0;
    for (double[] counts : layouts) {
      mostExtra += counts.length - 1;
    }
    onward[layouts.length] = inlandLayouts(inland, spareMines, mostExtra + 1);
    for (int i = layouts.length - 1; i >= 0; i--) {
      double[] counts = layouts[i];
      double[] later = onward[i + 1];
      onward[i] = new double[later.length - counts.length + 1];
      Arrays.setAll(onward[i], extra -> Logs.dot(counts, later, extra));
      work += counts.length * later.length;
    }
  }

  private void writeRisks() {
    double[][] earlier = new double[layouts.length + 1][];
    earlier[0] = new double[1];
    for (int i = 0; i < layouts.length; i++) {
      earlier[i + 1] = Logs.convolve(earlier[i], layouts[i]);
    }
    double[] frontier = earlier[layouts.length];
    Arrays.fill(
        risks,
        Logs.share(inlandShare(frontier, spareMines - 1), inlandShare(frontier, spareMines)));
    for (int i = 0; i < layouts.length; i++) {
      double[] weights = new double[layouts[i].length];
      for (int entry = 0; entry < weights.length; entry++) {
        if (layouts[i][entry] != Logs.NONE) {
          weights[entry] = Logs.ratio(Logs.dot(earlier[i], onward[i + 1], entry), logLayouts());
        }
      }
      stretches.get(i).writeRisks(weights, risks);
    }
  }

  /** Returns the share of the layouts in which all but one inland cell hold these spare mines. */
  private double inlandShare(double[] frontier, int mines) {
    double[] rest = inlandLayouts(inland - 1, mines, frontier.length);
    return Logs.ratio(Logs.dot(frontier, rest, 0), logLayouts());
  }

  private static double[] inlandLayouts(int cells, int spareMines, int length) {
    double[] layouts = new double[length];
    Arrays.setAll(layouts, extra -> Logs.choose(cells, spareMines - extra));
    return layouts;
  }
}
