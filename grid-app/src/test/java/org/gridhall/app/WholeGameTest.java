package org.gridhall.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.gridhall.app.fixture.QuickScheduler;
import org.gridhall.app.fixture.WholeGame;
import org.gridhall.app.menu.HistoryView;
import org.gridhall.app.menu.Menus;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.view.GameConnection;
import org.gridhall.app.view.GameRef;
import org.gridhall.app.view.GameScreen;
import org.gridhall.engine.catalog.Catalog;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WholeGameTest implements WholeGame.Host {
  private static final Catalog CATALOG = Catalog.ofBuiltInGames();

  @TempDir Path folder;
  private Profile profile;
  private Games games;

  static Set<String> games() {
    return WholeGame.FORMS.keySet();
  }

  @BeforeEach
  void startProgram() {
    profile = new Profile(folder, warning -> {});
    games = new Games(CATALOG, profile, QuickScheduler::new);
  }

  @AfterEach
  void endProgram() {
    games.close();
    profile.close();
  }

  @Test
  void theScriptCoversEveryBuiltInGame() {
    assertThat(CATALOG.games())
        .extracting(game -> game.about().id())
        .containsExactlyInAnyOrderElementsOf(games());
  }

  @ParameterizedTest
  @MethodSource("games")
  void aGameIsPlayedToItsEndWithNoScreen(String game) {
    WholeGame.play(this, game);
  }

  @Override
  public GameConnection start(String game, Map<String, String> form, GameScreen screen) {
    return games.connect(games.start(game, form), screen);
  }

  @Override
  public GameConnection restart(GameRef ref, GameScreen screen) {
    endProgram();
    startProgram();
    assertThat(games.resume(ref.game())).contains(ref);
    return games.connect(ref, screen);
  }

  @Override
  public HistoryView history(String game) {
    return new Menus(CATALOG, profile).history(game, "");
  }
}
