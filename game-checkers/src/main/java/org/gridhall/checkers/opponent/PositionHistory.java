package org.gridhall.checkers.opponent;

import java.util.ArrayList;
import java.util.List;

/**
 * What the drawing rules need of a game so far.
 *
 * @param positions those since the last capture or move of a man, ending with the present one
 */
public record PositionHistory(List<Pieces> positions) {
  /** Forty moves each with no capture and no man moved draw the game. */
  public static final int DRAWING_PLIES = 80;

  private static final Pieces BLANK = new Pieces(0, 0, 0);

  /** Returns the present position. */
  public Pieces now() {
    return positions.get(positions.size() - 1);
  }

  /**
   * Returns the same game for a search that must not take a first repetition for a draw: the
   * earlier positions that have arisen only once are blank.
   */
  public PositionHistory withRepeatsOnly() {
    List<Pieces> kept = new ArrayList<>(positions);
    for (int at = 0; at < positions.size() - 1; at++) {
      if (!isRepeated(at)) {
        kept.set(at, BLANK);
      }
    }
    return new PositionHistory(kept);
  }

  /** Tells whether the position at an index has arisen twice, so that once more is a draw. */
  boolean isRepeated(int index) {
    Pieces pieces = positions.get(index);
    for (int at = index % 2; at < positions.size(); at += 2) {
      if (at != index && pieces.count() > 0 && positions.get(at).key() == pieces.key()) {
        return true;
      }
    }
    return false;
  }

  int pliesLeft() {
    return DRAWING_PLIES - (positions.size() - 1);
  }

  /** Returns the history after a legal move. */
  public PositionHistory after(long ply) {
    List<Pieces> kept = new ArrayList<>(now().isQuiet(ply) ? positions : List.of());
    kept.add(now().after(ply));
    return new PositionHistory(kept);
  }
}
