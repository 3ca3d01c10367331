package org.gridhall.launcher.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.gridhall.app.json.EnumWords;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.text.Text;
import org.gridhall.launcher.home.Release;
import org.gridhall.launcher.scaffold.Scaffold;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "scaffold", description = "${bundle:cli.help.scaffold}")
final class ScaffoldCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "FOLDER", descriptionKey = "cli.help.scaffold.folder")
  private Path folder = Path.of("");

  @Option(names = "--name", paramLabel = "NAME", descriptionKey = "cli.help.scaffold.name")
  private @Nullable String name;

  @Option(names = "--kind", paramLabel = "KIND", descriptionKey = "cli.help.scaffold.kind")
  private String kindText = "versus";

  ScaffoldCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {

    String ownName = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
    Scaffold.Kind kind =
        EnumWords.find(Scaffold.Kind.class, kindText.toLowerCase(Locale.ROOT))
            .orElseThrow(
                () -> Text.of("cli.scaffold.badKind", BadInputException.quote(kindText)).refusal());
    Scaffold scaffold = new Scaffold(Objects.requireNonNullElse(name, ownName), kind);
    if (Catalog.ofBuiltInGames().find(scaffold.id()).isPresent()) {
      throw Text.of("cli.scaffold.idTaken", scaffold.id()).refusal();
    }
    String version =
        Release.version().orElseThrow(() -> new CommandFailure(Text.of("cli.scaffold.unpackaged")));
    scaffold.writeTo(folder, Release.folder(), version);
    Path source = folder.resolve(scaffold.source()).normalize();
    Path guide = Release.folder().resolve("kit/docs/plugins/README.md");
    context
        .output()
        .text(Text.of("cli.scaffold.wrote", source.toString(), scaffold.id(), guide.toString()));
  }
}
