package org.gridhall.noahsark.pairing;

import java.util.BitSet;
import java.util.List;
import org.gridhall.core.Cell;

/**
 * Where the paths of one {@link PathRule} lead on a board, whatever kinds stand on it. Immutable: a
 * changed copy shares all that the change leaves alone.
 */
interface Paths {
  /** Returns the paths once these taken cells are empty. */
  Paths without(List<Cell> emptied);

  /**
   * Returns a new set, of bits in reading order, with the taken cells that a path from a cell can
   * end on. It may also hold that cell, and empty ones.
   */
  BitSet reach(Cell from);

  /** Returns whether a path from a cell can take its first step into a neighbour. */
  boolean isOpen(Cell neighbour);

  /** Returns a shortest path between two cells that one joins, both ends included. */
  List<Cell> route(Cell from, Cell to);
}
