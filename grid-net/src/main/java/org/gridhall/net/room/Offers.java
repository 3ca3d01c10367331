package org.gridhall.net.room;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The offer that stands at a table and the one declined, both only for the present position. */
final class Offers {
  /** A draw, a take-back or a rematch, and the seat that asks for it. */
  record Proposal(Right what, int seat) {}

  private @Nullable Proposal standing;
  private @Nullable Proposal declined;

  Optional<Proposal> standing() {
    return Optional.ofNullable(standing);
  }

  Optional<Proposal> declined() {
    return Optional.ofNullable(declined);
  }

  /** Nobody is asked the same twice in one position, though minds may change about a rematch. */
  boolean isOpen(Right what, int seat) {
    return standing == null
        && (what == Right.REMATCH || !new Proposal(what, seat).equals(declined));
  }

  boolean awaitsAnswerFrom(int seat) {
    return standing != null && standing.seat() != seat;
  }

  boolean stands(Right what, int seat) {
    return new Proposal(what, seat).equals(standing);
  }

  void make(Right what, int seat) {
    standing = new Proposal(what, seat);
    declined = null;
  }

  void decline() {
    declined = standing;
    standing = null;
  }

  void clear() {
    standing = null;
    declined = null;
  }
}
