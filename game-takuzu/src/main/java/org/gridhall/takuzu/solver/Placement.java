package org.gridhall.takuzu.solver;

import org.gridhall.core.Cell;
import org.gridhall.core.Move;

/**
 * A colour in a cell.
 *
 * @param cell where
 * @param colour which colour
 */
public record Placement(Cell cell, CellColour colour) {
  /** Returns the other colour in the same cell. */
  public Placement opposite() {
    return new Placement(cell, colour.other());
  }

  /** Returns the move that paints the cell. */
  public Move move() {
    return Move.of(colour.toString(), cell);
  }
}
