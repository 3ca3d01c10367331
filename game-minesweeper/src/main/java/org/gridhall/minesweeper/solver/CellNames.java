package org.gridhall.minesweeper.solver;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gridhall.core.Cell;
import org.gridhall.core.Phrase;

/** The names of cells and of open numbers in a reason. */
final class CellNames {
  /** Longer lists of cells are marked on the board, but not read out. */
  static final int MOST_NAMES = 8;

  private final VisibleBoard visibleBoard;
  private final Grid grid;

  CellNames(VisibleBoard visibleBoard) {
    this.visibleBoard = visibleBoard;
    this.grid = new Grid(visibleBoard.width(), visibleBoard.height());
  }

  int shown(int clue) {
    return Objects.requireNonNull(visibleBoard.numbers().get(grid.cell(clue)));
  }

  /** Like "the 2 at c3". */
  Phrase number(int clue) {
    return MinesweeperTexts.get("number", shown(clue), grid.cell(clue));
  }

  /** The same at the start of a sentence. */
  Phrase title(int clue) {
    return MinesweeperTexts.get("number.title", shown(clue), grid.cell(clue));
  }

  Phrase numbers(int[] clues) {
    if (clues.length > MOST_NAMES) {
      return MinesweeperTexts.get("numbers.marked");
    }
    return clues.length == 1 ? number(clues[0]) : MinesweeperTexts.get("numbers", all(clues));
  }

  /** Like "a1, b1 and c1". */
  Phrase all(int[] cells) {
    return cells.length > MOST_NAMES
        ? MinesweeperTexts.get("cells.marked", cells.length)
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
