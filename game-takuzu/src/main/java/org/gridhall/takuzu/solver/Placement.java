package org.gridhall.takuzu.solver;

import org.gridhall.core.Cell;

/**
 * A colour in a cell.
 *
 * @param cell where
 * @param hue which colour
 */
public record Placement(Cell cell, CellColour hue) {
  /** Returns the other colour in the same cell. */
  public Placement opposite() {
    return new Placement(cell, hue.other());
  }
}
