package org.gridhall.engine.paint;

import org.gridhall.core.Board;
import org.gridhall.core.Cell;

/** A board as lines of text, with its coordinates. */
public final class Diagram {
  private Diagram() {}

  public static String of(Board<?> board) {
    int cellWidth = Cell.columnName(board.width() - 1).length() + 1;
    int labelWidth = String.valueOf(board.height()).length() + 1;
    StringBuilder text = new StringBuilder(" ".repeat(labelWidth));
    for (int column = 0; column < board.width(); column++) {
      text.append(padded(Cell.columnName(column), cellWidth));
    }
    for (int row = 0; row < board.height(); row++) {
      text.append('\n').append(padded(String.valueOf(row + 1), labelWidth));
      for (int column = 0; column < board.width(); column++) {
        text.append(padded(String.valueOf(board.at(column, row).symbol()), cellWidth));
      }
    }
    return text.toString();
  }

  private static String padded(String text, int width) {
    return " ".repeat(width - text.length()) + text;
  }
}
