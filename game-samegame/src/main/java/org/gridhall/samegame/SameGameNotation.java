package org.gridhall.samegame;

import static org.gridhall.samegame.SameGameTexts.text;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Board;
import org.gridhall.core.Cell;
import org.gridhall.core.Deal;
import org.gridhall.core.Direction;
import org.gridhall.core.FileFormat;
import org.gridhall.core.Notation;
import org.gridhall.core.Tile;

/** Rows of {@code a} to {@code z} and {@code .}; in input, 0 to 9 may stand for a to j. */
final class SameGameNotation implements Notation<Position> {
  @Override
  public String write(Position position) {
    return position.board().text();
  }

  @Override
  public Position read(String text, Deal deal) {
    Board<Gem> board = Board.parse(inLetters(text), List.of(Gem.values()));
    requireAtRest(board);
    long kinds = board.cells(Gem::isTile).stream().map(board::at).distinct().count();
    deal.settle(SameGameOptions.WIDTH, board.width());
    deal.settle(SameGameOptions.HEIGHT, board.height());
    deal.settle(SameGameOptions.KINDS, (int) kinds);
    return Position.startingWith(board, deal.get(SameGameOptions.SCORING));
  }

  @Override
  public List<Tile> palette() {
    return Stream.<Tile>concat(Stream.of(Gem.EMPTY), Gem.KINDS.stream()).toList();
  }

  @Override
  public List<FileFormat> formats() {
    return List.of(SameGameIds.FORMAT, SameGameGrids.FORMAT);
  }

  @Override
  public Map<String, String> checkedOptions(Position position) {
    return Map.of(
        SameGameOptions.DEAL.key(), SameGameOptions.DEAL.text(SameGameOptions.Dealing.RANDOM));
  }

  private static String inLetters(String text) {
    String letters = text;
    for (int digit = 0; digit <= 9; digit++) {
      letters = letters.replace((char) ('0' + digit), Gem.KINDS.get(digit).symbol());
    }
    if (!letters.equals(text) && text.chars().anyMatch(symbol -> symbol >= 'a' && symbol <= 'z')) {
      throw new BadInputException(text("mixedSymbols"));
    }
    return letters;
  }

  private static void requireAtRest(Board<Gem> board) {
    List<Cell> tiles = board.cells(Gem::isTile);
    for (Cell cell : tiles) {
      if (board.holds(cell.step(Direction.DOWN), Gem.EMPTY)) {
        throw new BadInputException(text("floats", cell));
      }
    }
    for (Cell cell : tiles) {
      if (cell.row() == board.height() - 1 && board.holds(cell.step(Direction.LEFT), Gem.EMPTY)) {
        throw new BadInputException(text("emptyColumn", Cell.columnName(cell.column() - 1)));
      }
    }
  }
}
