package org.gridhall.takuzu;

import org.gridhall.core.Pen;
import org.gridhall.core.Tile;
import org.gridhall.takuzu.solver.CellColour;

/** What a cell holds. Position text does not tell givens from a player's cells. */
enum Square implements Tile {
  /** Nothing yet. */
  EMPTY,
  /** A locked 1. */
  GIVEN_RED,
  /** A locked 0. */
  GIVEN_BLUE,
  /** The player's 1. */
  RED,
  /** The player's 0. */
  BLUE;

  static Square given(CellColour colour) {
    return colour == CellColour.RED ? GIVEN_RED : GIVEN_BLUE;
  }

  boolean isGiven() {
    return this == GIVEN_RED || this == GIVEN_BLUE;
  }

  /** Returns whether the player has filled it. */
  boolean isOwn() {
    return this == RED || this == BLUE;
  }

  boolean is(CellColour colour) {
    return colour == CellColour.RED
        ? this == RED || this == GIVEN_RED
        : this == BLUE || this == GIVEN_BLUE;
  }

  /** Returns the colour of a square that is not empty. */
  CellColour colour() {
    return is(CellColour.RED) ? CellColour.RED : CellColour.BLUE;
  }

  /** Returns what a click asks this square to become. */
  Square clicked() {
    return this == EMPTY ? RED : this == BLUE ? EMPTY : BLUE;
  }

  /** Returns the verb of the move that leaves a free cell like this. */
  String verb() {
    return this == EMPTY ? "clear" : colour().toString();
  }

  @Override
  public char symbol() {
    return this == EMPTY ? '.' : is(CellColour.RED) ? '1' : '0';
  }

  @Override
  public void paint(Pen pen) {
    SquarePainter.paint(pen, this, false);
  }
}
