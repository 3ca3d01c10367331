package org.gridhall.samegame;

import java.util.Map;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;

/** How many of each kind are left: a small tile and a number for each, in rows below the board. */
final class Tally {
  private static final double GAP_ABOVE = 0.3;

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

  Tally(Position position) {
    this.position = position;
    this.width = position.board().width();
    this.height = position.board().height();
    // A kind with more than its share may take one more digit out of the gap.
    int share = width * height / Math.max(1, position.left().size());
    this.entry = BEFORE_NUMBER + DIGIT * String.valueOf(share).length() + AFTER_NUMBER;
    // The more cells, the smaller they are on the screen, so the more of one a tile must take.
    double fitting = Math.min(width / entry, Math.min(1.8, 0.2 + 0.025 * Math.max(width, height)));
    while (rows(fitting) > 1 && rows(fitting) * ROW * fitting > height / 2.0) {
      fitting *= 0.9;
    }
    this.side = fitting;
  }

  /** Returns the height that it takes below the board, in cells. */
  double height() {
    return GAP_ABOVE + rows(side) * ROW * side;
  }

  void paint(Pen board, TileStyle style) {
    Pen pen = board.moved(width / 2.0, height + GAP_ABOVE).scaled(side);
    int columns = (int) Math.ceil((double) position.left().size() / rows(side));
    int place = 0;
    for (Map.Entry<Gem, Integer> kind : position.left().entrySet()) {
      int row = place / columns;
      Pen tile = pen.moved((place % columns - columns / 2.0) * entry + AFTER_NUMBER / 2, row * ROW);
      style.paint(tile, kind.getKey());
      if (kind.getValue() == 0) {
        tile.rect(0, 0, 1, 1).fill(GONE);
      }
      String number = kind.getValue().toString();
      tile.text(number, BEFORE_NUMBER + DIGIT * number.length() / 2, 0.5, TEXT, Colour.MUTED);
      place++;
    }
  }

  private int rows(double tileSide) {
    int abreast = Math.max(1, (int) (width / (entry * tileSide)));
    return Math.max(1, (position.left().size() + abreast - 1) / abreast);
  }
}
