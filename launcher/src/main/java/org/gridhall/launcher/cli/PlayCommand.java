package org.gridhall.launcher.cli;

import java.util.List;
import org.gridhall.app.files.GameSource;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Help;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.launcher.window.WindowLauncher;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "play", description = "${bundle:cli.help.play}")
final class PlayCommand implements Runnable {
  private final CommandContext context;

  @Mixin private StartArguments start = new StartArguments();

  PlayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Catalog catalog = context.loadCatalog();
    Game<?> game = start.inferGame(catalog);
    if (start.isBare()) {
      WindowLauncher.showSetup(context.home(), catalog, game);
      return;
    }
    List<GameSource> games = start.games(game, catalog, context.input(), 1);
    WindowLauncher.showGames(
        context.home(), catalog, games.size() == 1 ? List.of(opened(games.get(0))) : games);
  }

  /** A game that stands alone is opened here, so that a bad one brings up no window. */
  private GameSource opened(GameSource game) {
    context.output().showProgress(start.progress());
    try {
      GameSession<?> session = game.open();
      // Whoever names the seed can have looked at the solution.
      return GameSource.opened(start.hasSeed() ? session.mark(Help.IMPORTED) : session);
    } finally {
      context.output().endProgress();
    }
  }
}
