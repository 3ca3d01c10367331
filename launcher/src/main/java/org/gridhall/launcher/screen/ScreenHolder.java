package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.launcher.widgets.Dialogs;
import org.jspecify.annotations.Nullable;

/** Holds the one screen that is on show. */
@Singleton
public final class ScreenHolder {
  private final Catalog catalog;
  private final Dialogs dialogs;
  private final BackgroundTasks background;
  private @Nullable Screen screen;
  private Optional<Game<?>> version = Optional.empty();

  @Inject
  ScreenHolder(Catalog catalog, Dialogs dialogs, BackgroundTasks background) {
    this.catalog = catalog;
    this.dialogs = dialogs;
    this.background = background;
  }

  public void show(Screen next) {
    leave();
    screen = next;
    dialogs.setScreen(next.view);
    // A scroll pane's content joins the scene only with its skin, and cannot take the focus before.
    dialogs.root().getScene().getRoot().applyCss();
    next.enter();
    version = game().flatMap(catalog::find);
  }

  public void leave() {
    background.cancel();
    if (screen != null) {
      screen.leave();
      screen = null;
    }
  }

  /** Returns the id of the game that the screen is about. */
  public Optional<String> game() {
    return screen == null ? Optional.empty() : screen.game();
  }

  public void followLanguage() {
    if (screen != null) {
      screen.followLanguage();
    }
  }

  /** Brings the screen up to date after a plugin was added, removed or reloaded. */
  public void followCatalog() {
    if (screen != null && (game().isEmpty() || !game().flatMap(catalog::find).equals(version))) {
      screen.reload();
    }
  }
}
