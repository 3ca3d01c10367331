package org.gridhall.launcher.cli;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.gridhall.core.BadInputException;
import org.gridhall.core.Game;
import org.gridhall.core.Options;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which game, and where it starts: the arguments that all commands about a game share. */
final class StartArguments {
  /** A random seed is short enough to type, and for any JSON reader to keep exact. */
  private static final long RANDOM_SEEDS = 1_000_000_000;

  @Parameters(index = "0", paramLabel = "GAME", description = "An id from 'gridhall games'.")
  private String id = "";

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description =
          "Position texts, one to a line, up to "
              + GameFile.MOST_MEGABYTES
              + " MB; - is standard input.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      description = "One of the game's options; repeat it for more.")
  private List<String> settings = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "S", description = "The deal's number (default: random).")
  private @Nullable String seed;

  @Option(names = "--position", paramLabel = "TEXT", description = "Start here, not from a deal.")
  private @Nullable String position;

  @Option(names = "--moves", paramLabel = "MOVES", description = "Play these first: \"d3 c5\".")
  private @Nullable String moves;

  Game<?> game(Catalog catalog) {
    return catalog.get(id);
  }

  /** Returns whether nothing but the game was named. */
  boolean isBare() {
    return isDeal() && settings.isEmpty() && seed == null && moves == null;
  }

  boolean isDeal() {
    return position == null && files.isEmpty();
  }

  boolean hasFiles() {
    return !files.isEmpty();
  }

  /** Returns the games in order: those in the files, or else so many from consecutive seeds. */
  <S> List<Source<S>> sources(Game<S> game, InputStream input, int count) {
    Map<String, String> options = Options.parse(String.join(" ", settings));
    long firstSeed =
        seed == null
            ? ThreadLocalRandom.current().nextLong(RANDOM_SEEDS)
            : Numbers.whole("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE);
    if (position != null && hasFiles()) {
      throw new BadInputException("Give --position or a file, not both.");
    }
    List<Source<S>> starts =
        hasFiles()
            ? inFiles(input, text -> new Table<>(Start.read(game, text, options, firstSeed)))
            : seeded(starter(game, options), firstSeed, count);
    String opening = Objects.toString(moves, "");
    return starts.stream().map(start -> start.thenPlaying(opening)).toList();
  }

  private <S> List<Source<S>> inFiles(InputStream input, Function<String, Table<S>> reader) {
    return files.stream().flatMap(file -> GameFile.read(file, input, reader).stream()).toList();
  }

  private <S> LongFunction<Start<S>> starter(Game<S> game, Map<String, String> options) {
    String text = position;
    if (text != null) {
      return number -> Start.read(game, text, options, number);
    }
    game.options().resolve(options); // A bad option is refused once, not for every deal.
    return number -> Start.deal(game, options, number);
  }

  private static <S> List<Source<S>> seeded(
      LongFunction<Start<S>> starter, long firstSeed, int count) {
    return LongStream.range(0, count)
        .map(offset -> firstSeed + offset)
        .mapToObj(
            seed ->
                new Source<>(
                    count == 1 ? "" : "Seed " + seed, () -> new Table<>(starter.apply(seed))))
        .toList();
  }
}
