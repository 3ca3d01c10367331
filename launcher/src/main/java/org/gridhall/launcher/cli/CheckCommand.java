package org.gridhall.launcher.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.Game;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.catalog.Plugin;
import org.gridhall.engine.conformance.Check;
import org.gridhall.engine.conformance.Conformance;
import org.gridhall.engine.conformance.Coverage;
import org.gridhall.engine.conformance.Failure;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "${bundle:cli.help.check}")
final class CheckCommand implements Runnable {

  private final Output output;

  @Parameters(paramLabel = "JAR", descriptionKey = "cli.help.check.jar")
  private Path jar = Path.of("");

  @Option(names = "--time", paramLabel = "SECONDS", descriptionKey = "cli.help.check.time")
  private Duration timeout = Duration.ofSeconds(20);

  @Option(names = "--json", descriptionKey = "cli.help.common.json")
  private boolean json;

  record CheckJson(
      String game, String check, boolean passed, boolean skipped, @Nullable String report) {}

  CheckCommand(CommandContext context) {
    this.output = context.output();
  }

  @Override
  public void run() {
    Plugin.requireReadable(jar);
    Plugin plugin = checkIds(Plugin.load(jar));
    for (Text problem : plugin.problems()) {
      String error = output.fail(new CommandFailure(problem));
      if (json) {
        output.jsonError(error);
      }
    }
    plugin.games().forEach(game -> check(game, plugin.name()));
  }

  /** An id that is taken is a fault, unless the jar is that of the built-in game itself. */
  private static Plugin checkIds(Plugin plugin) {
    Catalog catalog = Catalog.ofBuiltInGames();
    return classesOf(catalog.games()).containsAll(classesOf(plugin.games()))
        ? plugin
        : catalog.put(plugin);
  }

  private static List<String> classesOf(List<Game<?>> games) {
    return games.stream().map(game -> game.getClass().getName()).toList();
  }

  private void check(Game<?> game, String pluginName) {
    String name = Text.name(game).words() + " (" + pluginName + ")";
    if (!json) {
      output.paragraph(name);
    }
    Conformance<?> conformance = new Conformance<>(game, new Coverage(), timeout);
    int failed = 0;
    for (Check check : Check.values()) {
      output.showProgress(Text.of("cli.progress.checking", check.contract()));
      Optional<Failure> failure = conformance.run(check);
      write(game, check, failure, !conformance.applies(check));
      if (failure.filter(Failure::fatal).isPresent()) {
        output.fail(new CommandFailure(Text.of("cli.check.fatal", name)));
        return;
      }
      failed += failure.isPresent() ? 1 : 0;
    }
    long all = Stream.of(Check.values()).filter(conformance::applies).count();
    if (failed > 0) {
      output.fail(new CommandFailure(Text.of("cli.check.someFailed", name, failed, all)));
    } else if (!json) {
      output.text(Text.of("cli.check.allPassed", all));
    }
  }

  private void write(Game<?> game, Check check, Optional<Failure> failure, boolean skipped) {
    if (json) {
      String report = failure.map(found -> found.report().words()).orElse(null);
      output.json(
          new CheckJson(
              game.about().id(), EnumWords.of(check), failure.isEmpty(), skipped, report));
    } else if (failure.isPresent()) {
      String report = failure.get().report().words().replace("\n", "\n          ");
      output.text(Text.of("cli.check.failed", report));
    } else {
      output.text(
          skipped
              ? Text.of("cli.check.skipped", check.contract())
              : Text.of("cli.check.ok", check.contract()));
    }
  }
}
