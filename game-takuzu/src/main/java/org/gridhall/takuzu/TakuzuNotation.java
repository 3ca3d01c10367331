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
    Difficulty level =
        Generator.levelOf(Placements.grid(puzzle)).map(Difficulty::of).orElse(Difficulty.ANY);
    return Map.of(TakuzuRules.LOGIC.key(), TakuzuRules.LOGIC.text(level));
  }

  static Board<Square> givens(String text) {
    Board<Square> board =
        Board.parse(text, List.of(Square.GIVEN_RED, Square.GIVEN_BLUE, Square.EMPTY));
    if (board.width() != board.height()) {
      throw refusal(board, "a Takuzu grid is square");
    }
    if (board.width() % 2 != 0) {
      throw refusal(board, "an odd line cannot hold as many 0s as 1s");
    }
    if (board.width() > Grid.MAX_SIZE) {
      throw refusal(board, "a Takuzu grid has at most " + Grid.MAX_SIZE + " cells a side");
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

  private static BadInputException refusal(Board<Square> board, String reason) {
    return new BadInputException(
        "The position is %s by %s, but %s.".formatted(board.width(), board.height(), reason));
  }
}
