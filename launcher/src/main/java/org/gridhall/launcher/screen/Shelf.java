package org.gridhall.launcher.screen;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gridhall.core.Game;
import org.gridhall.engine.session.Sitting;

/** Each game's present sitting, and the unfinished one that it replaced. */
@Singleton
public final class Shelf {
  private final Map<String, Sitting<?>> current = new HashMap<>();
  private final Map<String, Sitting<?>> replaced = new HashMap<>();

  @Inject
  Shelf() {}

  public void put(Sitting<?> sitting) {
    Sitting<?> before = current.put(sitting.gameId(), sitting);
    replaced.remove(sitting.gameId(), sitting);
    if (before != null
        && !before.equals(sitting)
        && before.isUnfinished()
        && !before.table().status().isOver()) {
      replaced.put(sitting.gameId(), before);
    }
  }

  public Optional<Sitting<?>> unfinished(Game<?> game) {
    return Optional.<Sitting<?>>ofNullable(current.get(game.about().id()))
        .filter(Sitting::isUnfinished);
  }

  public Optional<Sitting<?>> replaced(Game<?> game) {
    return Optional.ofNullable(replaced.get(game.about().id()));
  }
}
