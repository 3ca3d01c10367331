package org.gridhall.minesweeper.solver;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A step as it stood when it was taken.
 *
 * @param mineClueNeed how many mines the number that places mines still needed
 * @param safeClueNeed how many the number that clears cells did
 * @param shared the undecided cells that both numbers touched
 * @param premises the mines beside the numbers that were known by then
 * @param effort how hard it is to follow, with the proofs of its premises
 */
record Proof(
    Step step,
    int mineClueNeed,
    int safeClueNeed,
    List<Integer> shared,
    List<Integer> premises,
    double effort) {
  boolean isPair() {
    return step.mineClue() != step.safeClue();
  }

  IntStream clues() {
    return IntStream.of(step.mineClue(), step.safeClue()).distinct();
  }
}
