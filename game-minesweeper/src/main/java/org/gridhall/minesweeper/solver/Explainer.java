package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridhall.core.Cell;

/** Puts deductions into a player's words, as things stand in some knowledge. */
final class Explainer {
  /** Longer lists of cells are marked on the board, but not read out. */
  private static final int MOST_NAMES = 8;

  private final Sight sight;
  private final Knowledge known;
  private final Grid grid;
  private final Map<Integer, Step> proofs = new HashMap<>();

  Explainer(Sight sight, Knowledge known) {
    this.sight = sight;
    this.known = known;
    this.grid = known.grid();
  }

  /** Remembers which numbers showed a mine, to cite them when the mine is used. */
  void noteProof(int mine, Step step) {
    proofs.put(mine, step);
  }

  Advice step(Step step, int safe) {
    int[] clues = IntStream.of(step.heavy(), step.light()).distinct().toArray();
    int[] mines = known.minesBeside(clues);
    if (clues.length == 2) {
      return certain(safe, pair(step) + alreadyKnown(mines), clues, mines);
    }
    String has =
        mines.length == 0
            ? " touches no mine."
            : " already has its " + (mines.length == 1 ? "mine, " : "mines, ") + names(mines) + ".";
    return certain(safe, number(step.light()) + has + provenance(mines), clues, mines);
  }

  Advice allMinesFound(int safe) {
    int[] mines = Arrays.stream(grid.indices()).filter(known::isMine).toArray();
    String all = mines.length == 1 ? "the only mine is" : "all " + mines.length + " mines are";
    String where = mines.length > MOST_NAMES ? "" : ", on " + names(mines);
    return certain(safe, all + " accounted for" + where + ".", new int[0], mines);
  }

  Advice census(int safe, int[] clues, boolean counted) {
    int[] mines = known.minesBeside(clues);
    String numbers = (clues.length == 1 ? "the number at " : "the numbers at ") + names(clues);
    String ways =
        counted
            ? "with %s left to find, every way to satisfy %s leaves it clear."
                .formatted(mines(known.minesLeft()), numbers)
            : "every way to satisfy " + numbers + " together leaves it clear.";
    return certain(safe, ways + alreadyKnown(mines), clues, mines);
  }

  Advice guess(int cell, double risk) {
    String reason =
        String.format(
            Locale.ROOT,
            "Nothing is certain here. The safest cell is %s, where the risk of a mine is %.1f%%.",
            grid.cell(cell),
            100 * risk);
    return new Advice(grid.cell(cell), false, reason, List.of());
  }

  Advice roughGuess(int cell) {
    String reason =
        "No safe cell was found, and there are too many possibilities to count. %s looks the safest."
            .formatted(grid.cell(cell));
    return new Advice(grid.cell(cell), false, reason, List.of());
  }

  private String pair(Step step) {
    int[] shared =
        Arrays.stream(known.undecidedAround(step.heavy()))
            .filter(cell -> grid.distance(cell, step.light()) == 1)
            .toArray();
    int[] own = known.cells(step.heavy(), step.mines());
    String elsewhere = own.length == 0 ? "" : ", even with " + names(own) + " mined";
    return "%s needs %s among %s%s, and that is all that %s still needs."
        .formatted(
            number(step.heavy()),
            mines(known.need(step.light())),
            names(shared),
            elsewhere,
            number(step.light()));
  }

  private String alreadyKnown(int[] mines) {
    String lead = mines.length == 1 ? " This counts the mine on " : " This counts the mines on ";
    return mines.length == 0 ? "" : lead + names(mines) + ".";
  }

  private String provenance(int[] mines) {
    int[] numbers = provers(mines);
    if (numbers.length == 0) {
      return "";
    }
    return (mines.length == 1 ? " That mine follows from " : " Those mines follow from ")
        + (numbers.length == 1 ? number(numbers[0]) : "the numbers at " + names(numbers))
        + ".";
  }

  private int[] provers(int[] mines) {
    return Arrays.stream(mines)
        .mapToObj(proofs::get)
        .flatMapToInt(proof -> IntStream.of(proof.heavy(), proof.light()))
        .distinct()
        .toArray();
  }

  private Advice certain(int safe, String because, int[] clues, int[] mines) {
    List<Cell> evidence =
        Stream.of(clues, mines, provers(mines))
            .flatMapToInt(Arrays::stream)
            .distinct()
            .mapToObj(grid::cell)
            .toList();
    return new Advice(grid.cell(safe), true, grid.cell(safe) + " is safe: " + because, evidence);
  }

  private String number(int clue) {
    return "the " + sight.numbers().get(grid.cell(clue)) + " at " + grid.cell(clue);
  }

  private static String mines(int count) {
    return count == 1 ? "1 mine" : count + " mines";
  }

  private String names(int[] cells) {
    if (cells.length > MOST_NAMES) {
      return cells.length + " of the marked cells";
    }
    List<String> names =
        Arrays.stream(cells).sorted().mapToObj(cell -> grid.cell(cell).toString()).toList();
    int last = names.size() - 1;
    return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
  }
}
