package org.gridhall.chomp;

import org.gridhall.core.Pen;
import org.gridhall.core.Tile;

/** What a cell of the bar holds. In text only its place tells the poison from chocolate. */
enum Piece implements Tile {
  CHOCOLATE,
  POISON,
  EATEN;

  @Override
  public char symbol() {
    return this == EATEN ? '.' : '#';
  }

  @Override
  public void paint(Pen pen) {
    if (this != EATEN) {
      PiecePainter.paint(pen, this);
    }
  }
}
