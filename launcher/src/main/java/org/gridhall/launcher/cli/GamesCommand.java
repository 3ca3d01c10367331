package org.gridhall.launcher.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.gridhall.core.About;
import org.gridhall.core.Game;
import org.gridhall.core.Option;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = "games", description = "${bundle:cli.help.games}")
final class GamesCommand implements Runnable {
  private final CommandContext context;

  @CommandLine.Option(names = "--json", descriptionKey = "cli.help.common.json")
  private boolean json;

  GamesCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Catalog catalog = context.loadCatalog();
    Output output = context.output();
    catalog.problems().forEach(output::warn);
    for (Game<?> game : catalog.games()) {
      if (json) {
        output.json(GameJson.of(game));
      } else {
        output.paragraph(text(game));
      }
    }
  }

  private static String text(Game<?> game) {
    About about = game.about();
    Options options = game.options();
    Text pitch = Text.label(game, about.pitch());
    List<String> lines = new ArrayList<>();
    String seats = String.valueOf(about.seats().size());
    Text heading =
        about.seats().size() == 1
            ? Text.of("cli.games.solo", about.id(), Text.name(game), pitch)
            : Text.of("cli.games.several", about.id(), Text.name(game), seats, pitch);
    lines.add(heading.words());
    Map<String, String> defaults = options.resolve(Map.of()).texts();
    for (Option<?> option : options.all()) {
      String value = Objects.requireNonNull(defaults.get(option.key()));
      Text range = Text.of("cli.games.option", option.rangePhrase(), value);
      lines.add("  -o %-10s %s".formatted(option.key(), range.words()));
    }
    options
        .presets()
        .forEach(
            (name, settings) ->
                lines.add("  " + Text.label(game, name).words() + ":" + flags(settings)));
    return String.join("\n", lines);
  }

  private static String flags(Map<String, String> settings) {
    return settings.entrySet().stream()
        .map(setting -> " -o " + setting.getKey() + "=" + setting.getValue())
        .collect(Collectors.joining());
  }
}
