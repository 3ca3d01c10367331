package org.gridhall.takuzu;

import java.util.List;
import java.util.Map;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;
import org.gridhall.takuzu.solver.Generator;
import org.gridhall.takuzu.solver.Grid;
import org.gridhall.takuzu.solver.TakuzuTexts;

/** Rows of {@code 1}, {@code 0} and {@code .}; each digit that is read becomes a given. */
final class TakuzuNotation implements Notation<Puzzle> {
  @Override
  public String write(Puzzle puzzle) {
    return puzzle.board().text();
  }

  @Override
  public Puzzle read(String text, Deal deal) {
    Board<Square> board = givens(text);
    deal.settle(TakuzuRules.SIZE, board.width());
    Puzzle puzzle = new Puzzle(board, deal.get(TakuzuRules.TWINS));
    SolutionCount.of(puzzle).warning().ifPresent(deal::tell);
    return puzzle;
  }

  @Override
  public Map<String, String> checkedOptions(Puzzle puzzle) {
    Difficulty level = Generator.levelOf(puzzle.grid()).map(Difficulty::of).orElse(Difficulty.ANY);
    return Map.of(TakuzuRules.LOGIC.key(), TakuzuRules.LOGIC.text(level));
  }

  static Board<Square> givens(String text) {
    Board<Square> board =
        Board.parse(text, List.of(Square.GIVEN_RED, Square.GIVEN_BLUE, Square.EMPTY));
    if (board.width() != board.height()) {
      throw refusal(board, "position.notSquare");
    }
    if (board.width() % 2 != 0) {
      throw refusal(board, "position.odd");
    }
    if (board.width() > Grid.MAX_SIZE) {
      throw refusal(board, "position.large");
    }
    return board;
  }

  @Override
  public List<Tile> palette() {
    return List.of(Square.EMPTY, Square.GIVEN_RED, Square.GIVEN_BLUE);
  }

  @Override
  public List<FileFormat> formats() {
    return List.of(UnrulyIds.FORMAT, TakuzuGrids.FORMAT);
  }

  private static BadInputException refusal(Board<Square> board, String key) {
    return new BadInputException(
        TakuzuTexts.get(key, board.width(), board.height(), Grid.MAX_SIZE));
  }
}
