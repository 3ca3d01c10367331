package org.gridhall.launcher.screen;

import org.gridhall.core.Status;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.table.Table;

/** A game and its players, whether or not it is on the screen. */
public record Sitting<S>(Table<S> table, Seating seating) {
  /** Returns whether there is anything here that a player would miss. */
  public boolean isUnfinished() {
    Status status = table.status();
    boolean matchGoesOn = seating.isMatch() && seating.matchWinner(status).isEmpty();
    return status.isOver() ? matchGoesOn : !table.record().isEmpty() || seating.round() > 1;
  }

  public String gameId() {
    return table.game().about().id();
  }
}
