package org.gridhall.minesweeper;

import java.util.List;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.minesweeper.solver.MinesweeperTexts;

/** A board as a player sees it in another program: its numbers and flags, and no mines. */
final class NumbersOnlyBoard {
  private NumbersOnlyBoard() {}

  /** A flag there is an opinion, unless the flags are all the mines that the numbers need. */
  static boolean matches(Board<Square> board, Deal deal) {
    Field field = Field.of(board);
    if (board.count(Square::isNumber) == 0
        || board.count(square -> square == Square.MINE || square == Square.EXPLODED_MINE) > 0) {
      return false;
    }
    return field.mines() == 0
        || (deal.isGiven(MinesweeperOptions.MINES)
            && deal.get(MinesweeperOptions.MINES) != field.mines())
        || board.cells(Square::isNumber).stream()
            .anyMatch(cell -> board.at(cell).number() != field.minesAround(cell));
  }

  /** Lays mines that fit the numbers. Hints and chances never look at them. */
  static Field withMines(Board<Square> board, Deal deal) {
    int mines = deal.get(MinesweeperOptions.MINES);
    boolean usual =
        MinesweeperOptions.ALL.presets().values().stream()
            .anyMatch(preset -> deal.choices().texts().entrySet().containsAll(preset.entrySet()));
    if (!usual && !deal.isGiven(MinesweeperOptions.MINES)) {
      throw new BadInputException(MinesweeperTexts.get("seen.noCount"));
    }
    Field seen = Field.of(board, mines, Field.Stage.PLAYING);
    List<Cell> layout =
        seen.visibleBoard()
            .fit(deal.dice())
            .orElseThrow(() -> new BadInputException(MinesweeperTexts.get("seen.noLayout", mines)));
    deal.tell(MinesweeperTexts.get("seen.madeUp", mines));
    return Field.of(seen.withMines(layout).board());
  }
}
