package org.gridhall.launcher.play;

import jakarta.inject.Inject;
import javafx.application.Platform;
import org.gridhall.app.Games;
import org.gridhall.app.view.GameRef;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Faults;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.screen.Navigator;
import org.gridhall.launcher.widgets.Banner;

/** Opens a game again under the new version of its plugin. */
final class GameReloader {
  private final Catalog catalog;
  private final Games games;
  private final Navigator navigator;
  private final Banner banner;

  @Inject
  GameReloader(Catalog catalog, Games games, Navigator navigator, Banner banner) {
    this.catalog = catalog;
    this.games = games;
    this.navigator = navigator;
    this.banner = banner;
  }

  void reopen(GameRef game) {
    if (catalog.find(game.game()).isEmpty()) {
      navigator.showPicker();
      return;
    }
    navigator.play(
        Text.of("window.plugins.replaying"),
        () -> replay(game),
        failure -> {
          banner.warn(Faults.explain(failure));
          navigator.showSetup(game.game());
        });
  }

  private GameRef replay(GameRef game) {
    Games.Replayed replayed = games.replay(game);
    if (!replayed.obstacle().isEmpty()) {
      Platform.runLater(
          () -> banner.warn(Text.of("window.plugins.replayStopped", replayed.obstacle())));
    }
    return replayed.ref();
  }
}
