package org.gridhall.noahsark.animals;

import java.util.List;
import org.gridhall.core.Colour;
import org.gridhall.core.Pen;
import org.gridhall.core.Tile;

/**
 * What a cell holds. A deal of n kinds uses the first n, so the most unlike come first. The order
 * also gives the letters {@code a} to {@code z} of a position text, and must not change.
 */
public enum Animal implements Tile {
  LION,
  ELEPHANT,
  FROG,
  PENGUIN,
  PIG,
  BUTTERFLY,
  GIRAFFE,
  PANDA,
  RABBIT,
  OWL,
  TURTLE,
  CRAB,
  WHALE,
  DUCK,
  SNAKE,
  FOX,
  MONKEY,
  ZEBRA,
  COW,
  SHEEP,
  CAT,
  MOUSE,
  LADYBIRD,
  SNAIL,
  OCTOPUS,
  FISH,
  EMPTY;

  /** Every animal, without {@link #EMPTY}. */
  public static final List<Animal> KINDS = List.of(values()).subList(0, EMPTY.ordinal());

  /** Returns whether the cell is taken. */
  public boolean isPresent() {
    return this != EMPTY;
  }

  @Override
  public char symbol() {
    return isPresent() ? (char) ('a' + ordinal()) : '.';
  }

  @Override
  public void paint(Pen pen) {
    if (isPresent()) {
      Portraits.portrait(this).paint(pen);
    } else {
      // Part of the tile, so that it costs a large board nothing, and can vanish at a win.
      pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.14).fill(Colour.CELL);
    }
  }

  /** Paints an animal in the same square, without its tile. */
  public void paintFigure(Pen pen) {
    Portraits.portrait(this).paintFigure(pen);
  }
}
