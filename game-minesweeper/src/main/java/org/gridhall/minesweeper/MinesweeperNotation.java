package org.gridhall.minesweeper;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;
import org.gridhall.minesweeper.solver.MinesweeperTexts;

/**
 * A position is the board with its mines. One of nothing but dots has yet to be laid, and one of
 * numbers alone gets mines that fit.
 */
final class MinesweeperNotation implements Notation<Field> {
  @Override
  public String write(Field field) {
    return field.board().text();
  }

  @Override
  public Field read(String text, Deal deal) {
    Board<Square> board = Board.parse(text, Square.ALL);
    deal.settle(MinesweeperOptions.WIDTH, board.width());
    deal.settle(MinesweeperOptions.HEIGHT, board.height());
    if (board.count(square -> square != Square.COVERED) == 0) {
      MinesweeperOptions.requireRoom(deal.choices());
      return Field.unlaid(board.width(), board.height(), deal.get(MinesweeperOptions.MINES));
    }
    Field field =
        NumbersOnlyBoard.matches(board, deal)
            ? NumbersOnlyBoard.withMines(board, deal)
            : Field.of(board);
    if (field.mines() == 0 || field.mines() == board.width() * board.height()) {
      throw new BadInputException(MinesweeperTexts.get("position.oneOfEach"));
    }
    requireTrueNumbers(field);
    deal.settle(MinesweeperOptions.MINES, field.mines());
    return field;
  }

  @Override
  public List<Tile> palette() {
    return Stream.<Tile>concat(
            Stream.of(Square.COVERED, Square.MINE, Square.FLAGGED_MINE),
            Square.ALL.stream().filter(Square::isNumber))
        .toList();
  }

  @Override
  public List<FileFormat> formats() {
    return List.of(MinesIds.FORMAT, new MinesweeperGrids());
  }

  @Override
  public Map<String, String> checkedOptions(Field field) {
    return field.stage() == Field.Stage.UNLAID
        ? Map.of()
        : Map.of(
            MinesweeperOptions.DEAL.key(),
            MinesweeperOptions.DEAL.text(MinesweeperOptions.Dealing.RANDOM));
  }

  static void requireTrueNumbers(Field field) {
    Board<Square> board = field.board();
    for (Cell cell : board.cells(Square::isNumber)) {
      if (board.at(cell).number() != field.minesAround(cell)) {
        throw new BadInputException(
            MinesweeperTexts.get(
                "position.untrue", board.at(cell).number(), cell, field.minesAround(cell)));
      }
    }
  }
}
