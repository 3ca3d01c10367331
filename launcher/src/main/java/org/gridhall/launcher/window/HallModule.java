package org.gridhall.launcher.window;

import com.google.inject.AbstractModule;
import jakarta.inject.Provider;
import javafx.application.Platform;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.session.Scheduler;
import org.gridhall.engine.session.ThreadScheduler;
import org.gridhall.engine.table.GameClock;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.screen.Navigator;

/** The window's wiring. Everything else is found by its constructor. */
final class HallModule extends AbstractModule {
  private final Home home;
  private final Catalog catalog;

  HallModule(Home home, Catalog catalog) {
    this.home = home;
    this.catalog = catalog;
  }

  @Override
  protected void configure() {
    bind(Home.class).toInstance(home);
    bind(Catalog.class).toInstance(catalog);
    bind(Navigator.class).to(Hall.class);
    bind(Scheduler.class).toInstance(new ThreadScheduler(Platform::runLater));
    Provider<GameClock> clocks = () -> new GameClock(System::nanoTime);
    bind(GameClock.class).toProvider(clocks);
  }
}
