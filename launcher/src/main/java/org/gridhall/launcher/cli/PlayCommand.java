package org.gridhall.launcher.cli;

import java.util.List;
import java.util.Optional;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Table;
import org.gridhall.launcher.window.Window;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "play", description = "Open a game in the window.")
final class PlayCommand implements Runnable {
  private final Host host;

  @Mixin private StartArguments start = new StartArguments();

  PlayCommand(Host host) {
    this.host = host;
  }

  @Override
  public void run() {
    Catalog catalog = host.loadCatalog();
    Game<?> game = start.game(catalog);
    if (start.isBare()) {
      Window.showMenu(host.home(), catalog, game);
    } else {
      open(game).ifPresent(table -> Window.showTable(host.home(), catalog, table));
    }
  }

  private <S> Optional<Table<S>> open(Game<S> game) {
    List<Source<S>> sources = start.sources(game, host.input(), 1);
    if (sources.size() > 1) {
      throw new BadInputException("The window opens one game, not " + sources.size() + ".");
    }
    host.output().showProgress("Dealing");
    try {
      return Optional.of(sources.get(0).open());
    } catch (BadInputException e) {
      host.output().fail(sources.get(0).place(), e);
      return Optional.empty();
    } finally {
      host.output().endProgress();
    }
  }
}
