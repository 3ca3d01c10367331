package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gridhall.core.Bundle;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/** The game's sentences in every language, and the names of cells, numbers and chances in them. */
public final class MinesweeperTexts {
  /** Longer lists of cells are marked on the board, but not read out. */
  static final int MOST_NAMES = 8;

  private static final Bundle BUNDLE =
      Bundle.named("org.gridhall.minesweeper.messages", MinesweeperTexts.class);

  private final VisibleBoard visibleBoard;
  private final Grid grid;

  MinesweeperTexts(VisibleBoard visibleBoard) {
    this.visibleBoard = visibleBoard;
    this.grid = new Grid(visibleBoard.width(), visibleBoard.height());
  }

  /** Returns a key's phrase. */
  public static Phrase get(String key, Object... arguments) {
    return BUNDLE.get(key, arguments);
  }

  /** Words a chance that is not a certainty, and never rounds it to one. Like words are equal. */
  public static Phrase percent(double chance) {
    if (chance < 0.0005) {
      return get("percent.least");
    }
    // The nudge keeps a tie such as 6.25 from being decided by the last bit.
    return chance >= 0.9995
        ? get("percent.most")
        : get("percent", (double) Math.round(1000 * chance + 1e-6) / 10);
  }

  int shown(int clue) {
    return Objects.requireNonNull(visibleBoard.numbers().get(grid.cell(clue)));
  }

  /** Like "the 2 at c3". */
  Phrase number(int clue) {
    return get("number", shown(clue), grid.cell(clue));
  }

  /** The same at the start of a sentence. */
  Phrase title(int clue) {
    return get("number.title", shown(clue), grid.cell(clue));
  }

  Phrase numbers(int[] clues) {
    if (clues.length > MOST_NAMES) {
      return get("numbers.marked");
    }
    return clues.length == 1 ? number(clues[0]) : get("numbers", all(clues));
  }

  /** Like "a1, b1 and c1". */
  Phrase all(int[] cells) {
    return cells.length > MOST_NAMES
        ? get("cells.marked", cells.length)
        : Phrase.list(sorted(cells));
  }

  /** Like "a1 or b1" for one mine, and "a1, b1 and c1" for more. */
  Phrase placesFor(int mines, int[] cells) {
    return mines == 1 ? Phrase.alternatives(sorted(cells)) : all(cells);
  }

  private List<Cell> sorted(int[] cells) {
    return Arrays.stream(cells).sorted().mapToObj(grid::cell).toList();
  }
}
