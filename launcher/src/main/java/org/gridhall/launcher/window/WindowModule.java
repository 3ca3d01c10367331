package org.gridhall.launcher.window;

import com.google.inject.AbstractModule;
import com.google.inject.Injector;
import com.google.inject.Provider;
import com.google.inject.Provides;
import jakarta.inject.Singleton;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.gridhall.app.Games;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.Settings;
import org.gridhall.app.threads.SerialExecutor;
import org.gridhall.app.threads.ThreadScheduler;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.threads.Daemons;
import org.gridhall.launcher.home.Home;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.widgets.Appearance;
import org.gridhall.launcher.widgets.Banner;
import org.gridhall.net.client.RoomClient;

/** The window's wiring. Everything else is found by its constructor. */
final class WindowModule extends AbstractModule {
  private final Home home;
  private final Catalog catalog;
  private final Executor windowThread;

  WindowModule(Home home, Catalog catalog, Executor windowThread) {
    this.home = home;
    this.catalog = catalog;
    this.windowThread = windowThread;
  }

  /** Closes the rooms and the games, which saves them, and waits for the disk. */
  static void close(Injector injector) {
    injector.getInstance(RoomClient.class).close();
    injector.getInstance(Games.class).close();
    injector.getInstance(Profile.class).close();
  }

  @Override
  protected void configure() {
    bind(Home.class).toInstance(home);
    bind(Catalog.class).toInstance(catalog);
    bind(Executor.class).toInstance(Executors.newCachedThreadPool(Daemons.named("window-worker")));
    bind(Navigator.class).to(ScreenNavigator.class);
  }

  @Provides
  @Singleton
  Profile profile(Provider<Banner> banner) {
    return new Profile(
        home.folder(), warning -> windowThread.execute(() -> banner.get().warn(warning)));
  }

  @Provides
  @Singleton
  Games games(Profile profile) {
    return new Games(catalog, profile, () -> new ThreadScheduler(new SerialExecutor()));
  }

  @Provides
  @Singleton
  Menus menus(Profile profile) {
    return new Menus(catalog, profile);
  }

  @Provides
  @Singleton
  RoomClient roomClient(Profile profile) {
    return new RoomClient(catalog, profile, home.folder().resolve("hosted-rooms"));
  }

  /** The settings as they were at the start. */
  @Provides
  @Singleton
  Settings settings(Menus menus) {
    return menus.settings();
  }

  @Provides
  @Singleton
  Appearance appearance(Settings settings, Menus menus) {
    return new Appearance(settings, menus::changeSettings);
  }
}
