package org.gridhall.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Boards as rows of symbols joined by slashes. */
final class BoardText {
  private BoardText() {}

  static String write(Board<?> board) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < board.height(); row++) {
      text.append(row == 0 ? "" : "/");
      for (int column = 0; column < board.width(); column++) {
        text.append(board.at(column, row).symbol());
      }
    }
    return text.toString();
  }

  static <T extends Tile> Board<T> parse(String text, List<T> tiles) {
    String[] rows = text.strip().split("/", Board.MAX_SIDE + 1);
    checkShape(rows);
    Map<Character, T> bySymbol = new LinkedHashMap<>();
    tiles.forEach(tile -> bySymbol.putIfAbsent(tile.symbol(), tile));
    return Board.of(
        rows[0].length(),
        rows.length,
        cell -> {
          char symbol = rows[cell.row()].charAt(cell.column());
          T tile = bySymbol.get(symbol);
          if (tile == null) {
            throw unknown(symbol, cell, bySymbol.keySet());
          }
          return tile;
        });
  }

  private static void checkShape(String[] rows) {
    int width = rows[0].length();
    if (width == 0) {
      throw new BadInputException("The position's first row is empty.");
    }
    if (Math.max(width, rows.length) > Board.MAX_SIDE) {
      throw new BadInputException(
          "The position is too large: a board has at most " + Board.MAX_SIDE + " cells a side.");
    }
    for (int row = 1; row < rows.length; row++) {
      if (rows[row].length() != width) {
        throw new BadInputException(
            "Row %s of the position has a length of %s, but row 1 has %s."
                .formatted(row + 1, rows[row].length(), width));
      }
    }
  }

  private static BadInputException unknown(char symbol, Cell cell, Set<Character> known) {
    return new BadInputException(
        "The position has %s at %s; a cell is one of %s"
            .formatted(
                BadInputException.quote(String.valueOf(symbol)),
                cell,
                known.stream().map(String::valueOf).collect(Collectors.joining(" ", "[", "]."))));
  }
}
