package org.gridhall.launcher.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.core.Phrase;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.share.ShareCode;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which game, and where it starts: the arguments that all commands about a game share. */
final class StartArguments {
  /** A random seed is short enough to type, and for any JSON reader to keep exact. */
  private static final long RANDOM_SEEDS = 1_000_000_000;

  private static final String STANDARD_INPUT = "-";

  @Parameters(index = "0", paramLabel = "GAME", descriptionKey = "cli.help.common.game")
  private String id = "";

  @Parameters(index = "1..*", paramLabel = "FILE", descriptionKey = "cli.help.common.file")
  private List<String> files = new ArrayList<>();

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      descriptionKey = "cli.help.common.option")
  private List<String> settings = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "S", descriptionKey = "cli.help.common.seed")
  private @Nullable String seed;

  @Option(names = "--position", paramLabel = "TEXT", descriptionKey = "cli.help.common.position")
  private @Nullable String position;

  @Option(names = "--code", paramLabel = "CODE", descriptionKey = "cli.help.common.code")
  private @Nullable String code;

  @Option(names = "--moves", paramLabel = "MOVES", descriptionKey = "cli.help.common.moves")
  private @Nullable String moves;

  /** The games of a file that stood for the game's id. It may be a pipe, which reads only once. */
  private List<GameSource> leadingFile = List.of();

  Game<?> game(Catalog catalog) {
    return catalog.get(id);
  }

  /** Like {@link #game}, but the first word may also be a file or a code, which tells its game. */
  Game<?> inferGame(Catalog catalog) {
    if (catalog.find(id).isPresent()) {
      return game(catalog);
    }
    if (ShareCode.looksLikeOne(id) && code == null && !new File(id).exists()) {
      code = id;
      return ShareCode.read(id, catalog).game();
    }
    if (id.matches("[\\w-]*") && !Files.isRegularFile(Arguments.path(id))) {
      return game(catalog);
    }
    leadingFile = GameFiles.read(Arguments.path(id), catalog, Optional.empty());
    List<Game<?>> readers = leadingFile.stream().<Game<?>>map(GameSource::game).distinct().toList();
    if (readers.size() > 1) {
      Phrase names = Phrase.alternatives(readers.stream().map(game -> game.about().id()).toList());
      throw Text.of("cli.start.ambiguousFile", id, names).refusal();
    }
    return readers.get(0);
  }

  /** Returns whether nothing but the game was named. */
  boolean isBare() {
    return isDeal() && settings.isEmpty() && seed == null && moves == null;
  }

  private boolean isDeal() {
    return position == null && !hasCode() && !hasFiles();
  }

  boolean hasFiles() {
    return !leadingFile.isEmpty() || !files.isEmpty();
  }

  boolean hasCode() {
    return code != null;
  }

  void requireDealIfSeveral(int count) {
    if (count > 1 && !isDeal()) {
      throw Text.of("cli.start.countWithStart").refusal();
    }
  }

  /** Returns whether a file is among those to be read. */
  boolean reads(Path file) {
    return files.stream().anyMatch(name -> isSameFile(Arguments.path(name), file));
  }

  /** Returns the games in order: the code's, the files', or so many from consecutive seeds. */
  List<GameSource> games(Game<?> game, Catalog catalog, InputStream input, int count) {
    Map<String, String> options = Options.parse(String.join(" ", settings));
    // A given start needs no chance, and its answer should be the same on every run.
    long defaultSeed = isDeal() ? ThreadLocalRandom.current().nextLong(RANDOM_SEEDS) : 0;
    long highest = Long.MAX_VALUE - (count - 1);
    long firstSeed =
        seed == null ? defaultSeed : Arguments.whole("--seed", seed, Long.MIN_VALUE, highest);
    requireOneStart();
    Stream<GameSource> games =
        hasFiles() || hasCode()
            ? given(game, catalog, input).map(source -> source.under(options, firstSeed))
            : seeded(game, catalog, options, firstSeed, count);

    return games.map(source -> source.thenPlaying(Objects.toString(moves, ""))).toList();
  }

  boolean hasSeed() {
    return seed != null;
  }

  /** Names the work of opening one of the games. */
  Text progress() {
    return isDeal() ? Text.of("cli.progress.dealing") : Text.of("cli.progress.reading");
  }

  private void requireOneStart() {
    if (position != null && hasFiles()) {
      throw Text.of("cli.start.positionAndFile").refusal();
    }
    if (hasCode() && hasFiles()) {
      throw Text.of("cli.start.codeAndFile").refusal();
    }
    if (hasCode() && position != null) {
      throw Text.of("cli.start.codeAndPosition").refusal();
    }
  }

  private Stream<GameSource> given(Game<?> game, Catalog catalog, InputStream input) {

    if (code == null) {
      return Stream.concat(
          leadingFile.stream(),
          files.stream().flatMap(file -> inFile(file, game, catalog, input).stream()));
    }
    Start<?> shared = ShareCode.read(code.strip(), catalog);
    if (!shared.game().about().id().equals(game.about().id())) {
      throw Text.of("cli.start.codeOfAnotherGame", Text.name(shared.game()), Text.name(game))
          .refusal();
    }
    return Stream.of(GameSource.shared(shared));
  }

  private static List<GameSource> inFile(
      String file, Game<?> game, Catalog catalog, InputStream input) {
    return file.equals(STANDARD_INPUT)
        ? GameFiles.readAs(game, Text.of("cli.start.standardInput").words(), input, catalog)
        : GameFiles.readAs(game, Arguments.path(file), catalog);
  }

  private Stream<GameSource> seeded(
      Game<?> game, Catalog catalog, Map<String, String> options, long firstSeed, int count) {
    if (position == null) {
      game.options().resolve(options); // A bad option is refused once, not for every deal.
    }
    List<GameSource> starts =
        position == null
            ? List.of(GameSource.deal(game))
            : GameFiles.parseAs(game, position, catalog);
    return LongStream.range(0, count)
        .map(offset -> firstSeed + offset)
        .boxed()
        .flatMap(
            number ->
                starts.stream()
                    .map(start -> count == 1 ? start : start.withPlace(seedName(number)))
                    .map(start -> start.under(options, number)));
  }

  private static Text seedName(long seed) {
    return Text.of("cli.start.seed", String.valueOf(seed));
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }
}
