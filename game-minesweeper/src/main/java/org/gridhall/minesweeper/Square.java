package org.gridhall.minesweeper;

import java.util.List;
import org.gridhall.core.Pen;
import org.gridhall.core.Tile;

/** What a cell holds. During play, a player sees each mine as its harmless twin. */
enum Square implements Tile {
  // The numbers come first, so that each is its own ordinal.
  BLANK('0'),
  ONE('1'),
  TWO('2'),
  THREE('3'),
  FOUR('4'),
  FIVE('5'),
  SIX('6'),
  SEVEN('7'),
  EIGHT('8'),
  COVERED('.'),
  MINE('*'),
  FLAG('f'),
  FLAGGED_MINE('F'),
  EXPLODED_MINE('!');

  static final List<Square> ALL = List.of(values());

  private final char symbol;

  Square(char symbol) {
    this.symbol = symbol;
  }

  static Square showing(int number) {
    return ALL.get(number);
  }

  @Override
  public char symbol() {
    return symbol;
  }

  /** This shows a mine, for setting up a board. In play the renderer decides what shows. */
  @Override
  public void paint(Pen pen) {
    switch (this) {
      case COVERED -> SquarePainter.cover(pen);
      case MINE -> SquarePainter.mine(pen);
      case FLAG, FLAGGED_MINE -> SquarePainter.flag(pen);
      case EXPLODED_MINE -> SquarePainter.explosion(pen);
      default -> SquarePainter.number(pen, number());
    }
  }

  boolean isNumber() {
    return compareTo(EIGHT) <= 0;
  }

  int number() {
    return ordinal();
  }

  boolean isMine() {
    return this == MINE || this == FLAGGED_MINE || this == EXPLODED_MINE;
  }

  boolean isFlagged() {
    return this == FLAG || this == FLAGGED_MINE;
  }

  /** Returns whether it is covered and has no flag. */
  boolean canOpen() {
    return this == COVERED || this == MINE;
  }

  Square withFlagToggled() {
    return covered(isMine(), !isFlagged());
  }

  /** Returns a covered square with or without a mine under it; any other stays as it is. */
  Square withMine(boolean mine) {
    return canOpen() || isFlagged() ? covered(mine, isFlagged()) : this;
  }

  private static Square covered(boolean mine, boolean flagged) {
    if (flagged) {
      return mine ? FLAGGED_MINE : FLAG;
    }
    return mine ? MINE : COVERED;
  }
}
