package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.session.Seating;
import org.gridhall.engine.store.Clerk;
import org.gridhall.engine.store.Settings;
import org.gridhall.engine.store.Store;

/** The player's settings: read once at the start, and written whenever one changes. */
@Singleton
public final class Habits {
  private final Clerk clerk;
  private Settings settings;

  @Inject
  Habits(Clerk clerk) {
    this.clerk = clerk;
    this.settings = clerk.await(Store::settings);
  }

  public Settings settings() {
    return settings;
  }

  public void change(UnaryOperator<Settings> change) {
    Settings changed = change.apply(settings);
    if (!changed.equals(settings)) {
      settings = changed;
      clerk.tell(store -> store.changeSettings(change));
    }
  }

  /** Returns a game's last options, or none if it no longer accepts them. */
  public Map<String, String> options(Game<?> game) {
    return accepted(game.options(), settings.of(game.about().id()).options());
  }

  public Optional<Seating> seating(Game<?> game) {
    return settings.of(game.about().id()).seating(game.about().seats().size());
  }

  public Choices preferences(Game<?> game) {
    Options preferences = game.renderer().preferences();
    return preferences.resolve(accepted(preferences, settings.of(game.about().id()).preferences()));
  }

  private static Map<String, String> accepted(Options options, Map<String, String> stored) {
    try {
      options.resolve(stored);
      return stored;
    } catch (BadInputException e) {
      return Map.of();
    }
  }
}
