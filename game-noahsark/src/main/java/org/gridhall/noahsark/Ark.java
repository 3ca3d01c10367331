package org.gridhall.noahsark;

import org.gridhall.core.Board;
import org.gridhall.noahsark.animals.Animal;

/** The state of a game: the animals that still wait, and how many pairs have gone aboard. */
public record Ark(Board<Animal> board, int pairsAboard) {
  private static final int POINTS_PER_PAIR = 10;

  /** Returns the score after so many more pairs, without the time bonus, which the host adds. */
  int scoreAfter(int morePairs) {
    return POINTS_PER_PAIR * (pairsAboard + morePairs);
  }
}
