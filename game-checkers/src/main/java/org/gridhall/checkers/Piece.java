package org.gridhall.checkers;

import org.gridhall.core.Pen;
import org.gridhall.core.Tile;

/** What a square holds. */
enum Piece implements Tile {
  BLACK_MAN('b'),
  BLACK_KING('B'),
  WHITE_MAN('w'),
  WHITE_KING('W'),
  NONE('.');

  private final char symbol;

  Piece(char symbol) {
    this.symbol = symbol;
  }

  boolean isKing() {
    return this == BLACK_KING || this == WHITE_KING;
  }

  @Override
  public char symbol() {
    return symbol;
  }

  @Override
  public String spokenName() {
    return this == NONE ? "empty" : Tile.super.spokenName();
  }

  @Override
  public void paint(Pen pen) {
    PiecePainter.paint(pen, this);
  }
}
