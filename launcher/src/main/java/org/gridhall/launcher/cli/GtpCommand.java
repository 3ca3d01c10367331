package org.gridhall.launcher.cli;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import org.gridhall.app.files.GameSource;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Level;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "gtp", description = "${bundle:cli.help.gtp}")
final class GtpCommand implements Runnable {
  private final CommandContext context;

  @Mixin private StartArguments start = new StartArguments();

  @Option(names = "--level", paramLabel = "L", descriptionKey = "cli.help.gtp.level")
  private String levelText = "best";

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.gtp.time")
  private @Nullable Duration time;

  GtpCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Level level =
        Arguments.level(levelText)
            .orElseThrow(
                () -> Text.of("cli.gtp.badLevel", BadInputException.quote(levelText)).refusal());
    Duration longest = time == null ? ComputerPlayer.defaultTime(level) : time;
    Catalog catalog = context.loadCatalog();
    Game<?> game = start.game(catalog);
    if (game.about().seats().size() != 2) {
      throw Text.of("cli.gtp.notForTwo", Text.name(game)).refusal();
    }
    // Standard input carries the commands, so it cannot be a file too.
    List<GameSource> games = start.games(game, catalog, InputStream.nullInputStream(), 1);
    if (games.size() != 1) {
      throw Text.of("cli.gtp.severalGames", games.size()).refusal();
    }
    try (GtpGame<?> played = new GtpGame<>(games.get(0).replay().table(), level, longest)) {
      new GtpEngine(played, context.output()).answerAll(context.input());
    } catch (IOException e) {
      throw new CommandFailure(Text.of("cli.gtp.unreadable", String.valueOf(e.getMessage())));
    }
  }
}
