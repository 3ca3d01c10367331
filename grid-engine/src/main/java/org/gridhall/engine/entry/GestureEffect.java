package org.gridhall.engine.entry;

import java.util.List;
import org.gridhall.core.Cell;
import org.gridhall.core.Mistake;
import org.gridhall.core.Move;

/** What comes of a gesture. */
public sealed interface GestureEffect {
  /** No move yet, though the selection may have changed. */
  record None() implements GestureEffect {}

  /** A legal move is complete. */
  record Play(Move move) implements GestureEffect {}

  /** The attempt is illegal, and the game says why. */
  record Refuse(Mistake reason) implements GestureEffect {}

  /** The cell has several verbs: offer them, and pass the choice to {@link MoveEntry#choose}. */
  record OfferVerbs(Cell cell, List<String> verbs) implements GestureEffect {}
}
