package org.gridhall.noahsark;

import java.util.ArrayList;
import java.util.List;
import org.gridhall.noahsark.animals.Animal;

/**
 * Who looks out of which window of the ark. The kinds take the windows in turn. A kind's first
 * window fills with its first pair, and its last with its last pair.
 */
final class Passengers {
  private Passengers() {}

  /** Returns an animal, or {@link Animal#EMPTY}, for each window. */
  static List<Animal> atWindows(Position position, int windows) {
    List<Animal> kinds = position.kinds();
    List<Animal> passengers = new ArrayList<>();
    for (int window = 0; window < windows; window++) {
      Animal kind = kinds.get(window % kinds.size());
      int earlier = window / kinds.size();
      int own = earlier + 1 + (windows - 1 - window) / kinds.size();
      int aboard = position.pairsAboard(kind);
      boolean filled =
          earlier == 0 ? aboard > 0 : aboard * own >= (earlier + 1) * position.pairsDealt(kind);
      passengers.add(filled ? kind : Animal.EMPTY);
    }
    return passengers;
  }

  /** Returns the window that a kind has filled last; any, where the ark is too small to show it. */
  static int latestWindow(Position position, int windows, Animal kind) {
    return Math.max(0, atWindows(position, windows).lastIndexOf(kind));
  }
}
