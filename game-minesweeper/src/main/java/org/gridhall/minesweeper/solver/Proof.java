package org.gridhall.minesweeper.solver;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A step as it stood when it was taken.
 *
 * @param heavyNeed how many mines the heavy number still needed
 * @param lightNeed how many the light one did
 * @param shared the undecided cells that both numbers touched
 * @param premises the mines beside the numbers that were known by then
 * @param effort how hard it is to follow, with the proofs of its premises
 */
record Proof(
    Step step,
    int heavyNeed,
    int lightNeed,
    List<Integer> shared,
    List<Integer> premises,
    double effort) {
  boolean isPair() {
    return step.heavy() != step.light();
  }

  IntStream clues() {
    return IntStream.of(step.heavy(), step.light()).distinct();
  }
}
