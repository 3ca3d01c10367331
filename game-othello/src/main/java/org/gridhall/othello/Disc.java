package org.gridhall.othello;

import org.gridhall.core.Pen;
import org.gridhall.core.Phrase;
import org.gridhall.core.Tile;

/** What a square holds. The two colours also stand for the two sides. */
enum Disc implements Tile {
  BLACK('X'),
  WHITE('O'),
  NONE('-');

  private final char symbol;

  Disc(char symbol) {
    this.symbol = symbol;
  }

  /** Returns the colour on a disc's other face. */
  Disc flipped() {
    return this == BLACK ? WHITE : BLACK;
  }

  int seat() {
    return this == BLACK ? 0 : 1;
  }

  /** Returns the name of the side that plays this colour. */
  Phrase side() {
    return Messages.get(this == BLACK ? "black" : "white");
  }

  @Override
  public char symbol() {
    return symbol;
  }

  @Override
  public String spokenName() {
    return switch (this) {
      case BLACK -> "black disc";
      case WHITE -> "white disc";
      case NONE -> "empty";
    };
  }

  @Override
  public void paint(Pen pen) {
    DiscPainter.paint(pen, this);
  }
}
