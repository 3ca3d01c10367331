package org.gridhall.launcher.cli;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.menu.ResultTexts;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.store.SavedGame;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "history", description = "${bundle:cli.help.history}")
final class HistoryCommand implements Runnable {
  private final CommandContext context;
  private final Output output;

  @Parameters(arity = "0..1", paramLabel = "GAME", descriptionKey = "cli.help.history.game")
  private @Nullable String only;

  @Option(names = "--json", descriptionKey = "cli.help.common.json")
  private boolean json;

  private record Entry(ListedGame listed, SavedGame saved) {}

  HistoryCommand(CommandContext context) {
    this.context = context;
    this.output = context.output();
  }

  @Override
  public void run() {
    Catalog catalog = context.loadCatalog();
    List<Entry> entries;
    try (Profile profile = Profile.forReading(context.home().folder(), output::warn)) {
      entries =
          gameIds(profile, catalog).stream()
              .flatMap(game -> entries(profile, game).stream())
              .sorted(Comparator.comparing(entry -> entry.listed().date()))
              .toList();
    }
    for (Entry entry : entries) {
      if (json) {
        output.json(HistoryJson.of(entry.listed(), entry.saved(), catalog));
      } else {
        print(entry.listed(), entry.saved().game(), catalog);
      }
    }
    if (entries.isEmpty() && !json) {
      output.text(Text.of("cli.history.none"));
    }
  }

  private void print(ListedGame listed, String game, Catalog catalog) {
    Text line =
        Text.of(
            "cli.history.game",
            game,
            EnumWords.of(listed.state()),
            ResultTexts.line(catalog.find(game).orElse(null), listed));
    output.text(Output.oneLine(line.words()) + "\n  " + listed.file());
  }

  /** Stored games are listed even if their plugin has gone. */
  private List<String> gameIds(Profile profile, Catalog catalog) {
    List<String> stored = profile.gameIds(SaveState.OF_GAMES.toArray(SaveState[]::new)).join();
    if (only == null) {
      return stored;
    }
    return List.of(stored.contains(only) ? only : catalog.get(only).about().id());
  }

  /**
   * Reads the states in the order that games pass through them, so one that a window moves on
   * meanwhile is still found. A game that is over while its match waits in play is listed once, as
   * finished.
   */
  private static Collection<Entry> entries(Profile profile, String game) {
    Map<String, Entry> latest = new LinkedHashMap<>();
    for (SaveState state : SaveState.OF_GAMES) {
      for (ListedGame listed : profile.list(game, state).join()) {
        profile
            .load(listed)
            .join()
            .ifPresent(
                saved ->
                    latest.put(
                        saved.result() == null ? saved.id() : saved.resultKey(),
                        new Entry(listed, saved)));
      }
    }
    return latest.values();
  }
}
