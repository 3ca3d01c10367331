package org.gridhall.samegame.solver;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Move;

/**
 * Moves that play a position to its end.
 *
 * @param gain what they add to the score, with the bonus or penalty at the end
 * @param tilesLeft how many tiles stay on the board
 */
public record Line(List<Step> steps, int gain, int tilesLeft) {
  /**
   * The removal of one group.
   *
   * @param cell the group's first cell in reading order
   */
  public record Step(Cell cell, int kind, int tiles) {}

  /** Returns whether no tile stays. */
  public boolean clears() {
    return tilesLeft == 0;
  }

  /** Returns the cell of each step. */
  public List<Cell> cells() {
    return steps.stream().map(Step::cell).toList();
  }

  /** Returns the move of each step. */
  public List<Move> moves() {
    return steps.stream().map(step -> Move.of(step.cell())).toList();
  }
}
