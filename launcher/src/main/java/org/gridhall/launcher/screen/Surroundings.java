package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import org.gridhall.engine.session.Scheduler;
import org.gridhall.engine.table.GameClock;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Sheets;

/** The parts of the hall that a screen works with. */
public record Surroundings(
    Navigator navigator,
    Sheets sheets,
    Appearance appearance,
    Habits habits,
    Shelf shelf,
    Scheduler scheduler,
    Provider<GameClock> clocks) {
  @Inject
  public Surroundings {}
}
