package org.gridhall.samegame;

import java.util.Map;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/**
 * How many of each kind are left: a small tile and a number for each. They stand in rows below the
 * board, or in columns to the left of a board that is too narrow for that.
 */
final class Tally {
  private static final double GAP = 0.3;

  // These are in sides of a small tile.
  private static final double ROW = 1.3;
  private static final double TEXT = 0.7;
  private static final double DIGIT = 0.44;
  private static final double BEFORE_NUMBER = 1.2;
  private static final double AFTER_NUMBER = 0.7;

  private static final Colour GONE = Colour.BACKGROUND.faded(0.7);

  private final Position position;
  private final int width;
  private final int height;

  /** The width of a kind's entry, in sides of a small tile. */
  private final double entry;

  /** The side of a small tile, in cells. */
  private final double side;

  private final boolean atTheLeft;
  private final int rows;
  private final int columns;

  Tally(Position position) {
    this.position = position;
    this.width = position.board().width();
    this.height = position.board().height();
    int kinds = Math.max(1, position.left().size());
    // A kind with more than its share may take one more digit out of the gap.
    this.entry =
        BEFORE_NUMBER + DIGIT * String.valueOf(width * height / kinds).length() + AFTER_NUMBER;
    // The more cells, the smaller they are on the screen, so the more of one a tile must take.
    this.side = Math.min(1.8, 0.2 + 0.025 * Math.max(width, height));
    this.atTheLeft = height > 2 * width;
    if (atTheLeft) {
      this.columns = divideUp(kinds, (int) (height / (ROW * side)));
      this.rows = divideUp(kinds, columns);
    } else {
      this.rows = divideUp(kinds, (int) (width / (entry * side)));
      this.columns = divideUp(kinds, rows);
    }
  }

  /** Returns the height that it takes below the board, in cells. */
  double roomBelow() {
    return atTheLeft ? 0 : GAP + rows * ROW * side;
  }

  /** Returns the width that it takes to the left of the board, in cells. */
  double roomAtTheLeft() {
    return atTheLeft ? GAP + columns * entry * side : 0;
  }

  void paint(Pen board, TileStyle style) {
    Pen corner =
        atTheLeft
            ? board.moved(-roomAtTheLeft(), height - rows * ROW * side)
            : board.moved((width - columns * entry * side) / 2, height + GAP);
    Pen pen = corner.scaled(side);
    int place = 0;
    for (Map.Entry<Gem, Integer> kind : position.left().entrySet()) {
      int row = place / columns;
      Pen tile = pen.moved(place % columns * entry + AFTER_NUMBER / 2, row * ROW);
      style.paint(tile, kind.getKey());
      if (kind.getValue() == 0) {
        tile.rect(0, 0, 1, 1).fill(GONE);
      }
      String number = kind.getValue().toString();
      tile.text(number, BEFORE_NUMBER + DIGIT * number.length() / 2, 0.5, TEXT, Colour.MUTED);
      place++;
    }
  }

  private static int divideUp(int number, int divisor) {
    return (number + divisor - 1) / divisor;
  }
}
