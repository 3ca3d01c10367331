package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Choices;
import org.gridhall.core.Game;
import org.gridhall.engine.session.Seating;

/** What the player last chose for each game. */
@Singleton
public final class Habits {
  private final Map<String, Map<String, String>> options = new HashMap<>();
  private final Map<String, Choices> preferences = new HashMap<>();
  private final Map<String, Seating> seatings = new HashMap<>();

  @Inject
  Habits() {}

  public Map<String, String> options(Game<?> game) {
    return options.getOrDefault(game.about().id(), Map.of());
  }

  public Optional<Seating> seating(Game<?> game) {
    return Optional.ofNullable(seatings.get(game.about().id()));
  }

  public void remember(Game<?> game, Map<String, String> chosen, Seating seating) {
    options.put(game.about().id(), chosen);
    seatings.put(game.about().id(), seating);
  }

  public Choices preferences(Game<?> game) {
    return preferences.computeIfAbsent(
        game.about().id(), id -> game.renderer().preferences().resolve(Map.of()));
  }

  public void prefer(Game<?> game, String key, String value) {
    Map<String, String> texts = new LinkedHashMap<>(preferences(game).texts());
    texts.put(key, value);
    preferences.put(game.about().id(), game.renderer().preferences().resolve(texts));
  }
}
