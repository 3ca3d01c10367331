package org.gridhall.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.gridhall.core.Dice;

/**
 * Counts the layouts that fit some clues, and the share of them with a mine on each cell. Only the
 * total number of mines links the {@linkplain FrontierComponent components} of the frontier to one
 * another, and to the <em>interior</em> cells, which touch none of the clues.
 */
final class LayoutCounter {
  private final Deductions known;
  private final List<FrontierComponent> components;
  private final double[] risks;

  /** For each component, the logarithms of its layouts. */
  private final double[][] layouts;

  /**
   * The logarithm of the ways to fill a component, all later ones and the interior, by how many
   * more than their fewest mines the earlier components hold.
   */
  private final double[][] onward;

  private final int interior;

  /** The mines that are left over when every component holds its fewest. */
  private final int spareMines;

  private int work;

  private LayoutCounter(Deductions known, List<FrontierComponent> components) {
    this.known = known;
    this.components = components;
    risks = new double[known.grid().size()];
    layouts = new double[components.size()][];
    onward = new double[components.size() + 1][];
    int cells = known.undecided().size();
    int mines = known.minesLeft();
    for (int i = 0; i < layouts.length; i++) {
      FrontierComponent component = components.get(i);
      layouts[i] = LogMath.of(component.layouts());
      cells -= component.cells().size();
      mines -= component.fewestMines();
      work += component.size();
    }
    interior = cells;
    spareMines = mines;
    weighOnward();
    if (logLayouts() != LogMath.NONE) {
      writeRisks();
    }
  }

  /** Counts the layouts by all the clues, unless they are too tangled or it is told to stop. */
  static Optional<LayoutCounter> of(Deductions known, BooleanSupplier stop) {
    return of(known, known.clues().sorted(), stop);
  }

  static Optional<LayoutCounter> of(Deductions known, int[] clues, BooleanSupplier stop) {
    return components(known, clues, stop).map(all -> new LayoutCounter(known, all));
  }

  /**
   * Returns whether some clues decide a cell by themselves, whatever the total number of mines. If
   * they cannot be counted, they do not.
   */
  static boolean decides(Deductions known, int[] clues, int cell, BooleanSupplier stop) {
    double[] risks = new double[known.grid().size()];
    for (FrontierComponent component : components(known, clues, stop).orElse(List.of())) {
      if (component.cells().contains(cell)) {
        double[] even = new double[component.layouts().length];
        Arrays.fill(even, 1);
        component.writeRisks(even, risks);
        return risks[cell] == 0 || risks[cell] == 1;
      }
    }
    return false;
  }

  /**
   * Returns the count after a cell that may be safe has shown a number, which may be impossible.
   * Only the components that the cell touches are counted again.
   */
  Optional<LayoutCounter> after(int cell, int number, BooleanSupplier stop) {
    Deductions then = known.copy();
    then.open(cell, number);
    List<FrontierComponent> kept = new ArrayList<>();
    List<Integer> changed = new ArrayList<>(List.of(cell));
    for (FrontierComponent component : components) {
      if (component.cells().stream().anyMatch(near -> known.grid().touch(near, cell))) {
        changed.addAll(component.clues());
      } else {
        kept.add(component);
      }
    }
    int[] clues = changed.stream().mapToInt(clue -> clue).filter(then.clues()::contains).toArray();
    return components(then, clues, stop)
        .map(
            recounted -> {
              kept.addAll(recounted);
              return new LayoutCounter(then, kept);
            });
  }

  Deductions known() {
    return known;
  }

  /** Returns a measure of the time that the count took, which is the same on every machine. */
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
            LogMath.ratio(layouts[i][entry] + onward[i + 1][extra + entry], onward[i][extra]);
        seen += chance;
        drawn = chance > 0 && dice.nextDouble() < chance / seen ? entry : drawn;
      }
      components.get(i).draw(drawn, known, dice);
      extra += drawn;
    }
  }

  private static Optional<List<FrontierComponent>> components(
      Deductions known, int[] clues, BooleanSupplier stop) {
    CellSet waiting = new CellSet(known.grid());
    for (int clue : clues) {
      waiting.add(clue);
    }
    List<FrontierComponent> components = new ArrayList<>();
    long size = 0;
    while (!waiting.isEmpty()) {
      Optional<FrontierComponent> next = FrontierComponent.of(new CellOrder(known, waiting), stop);
      size += next.map(FrontierComponent::size).orElse(0);
      if (next.isEmpty() || size > FrontierComponent.MOST_COUNTS) {
        return Optional.empty();
      }
      components.add(next.get());
    }
    return Optional.of(components);
  }

  private void weighOnward() {
    int mostExtra = 0;
    for (double[] counts : layouts) {
      mostExtra += counts.length - 1;
    }
    onward[layouts.length] = interiorLayouts(interior, spareMines, mostExtra + 1);
    for (int i = layouts.length - 1; i >= 0; i--) {
      double[] counts = layouts[i];
      double[] later = onward[i + 1];
      onward[i] = new double[later.length - counts.length + 1];
      Arrays.setAll(onward[i], extra -> LogMath.dot(counts, later, extra));
      work += counts.length * later.length;
    }
  }

  private void writeRisks() {
    double[][] earlier = new double[layouts.length + 1][];
    earlier[0] = new double[1];
    for (int i = 0; i < layouts.length; i++) {
      earlier[i + 1] = LogMath.convolve(earlier[i], layouts[i]);
    }
    double[] frontier = earlier[layouts.length];
    Arrays.fill(
        risks,
        LogMath.share(
            interiorShare(frontier, spareMines - 1), interiorShare(frontier, spareMines)));
    for (int i = 0; i < layouts.length; i++) {
      double[] weights = new double[layouts[i].length];
      for (int entry = 0; entry < weights.length; entry++) {
        if (layouts[i][entry] != LogMath.NONE) {
          weights[entry] =
              LogMath.ratio(LogMath.dot(earlier[i], onward[i + 1], entry), logLayouts());
        }
      }
      components.get(i).writeRisks(weights, risks);
    }
  }

  /** Returns the share of the layouts in which all but one interior cell hold these spare mines. */
  private double interiorShare(double[] frontier, int mines) {
    double[] rest = interiorLayouts(interior - 1, mines, frontier.length);
    return LogMath.ratio(LogMath.dot(frontier, rest, 0), logLayouts());
  }

  private static double[] interiorLayouts(int cells, int spareMines, int length) {
    double[] layouts = new double[length];
    Arrays.setAll(layouts, extra -> LogMath.choose(cells, spareMines - extra));
    return layouts;
  }
}
