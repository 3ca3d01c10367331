package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.files.GameSource;
import org.gridhall.checkers.Checkers;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.core.Notation;
import org.gridhall.core.Transcript;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;

/**
 * Times the opening of a large PDN file, and the replay of all its games: cold, then warm at two
 * sizes.
 */
final class PdnBenchmark implements Benchmark {
  private static final int GAMES = 20_000;
  private static final double NANOS_PER_SECOND = 1e9;

  @Override
  public void run(List<String> arguments) throws IOException {
    Game<?> checkers = new Checkers();
    try (TemporaryFolder folder = new TemporaryFolder()) {
      Path file = folder.path().resolve("games.pdn");
      List<String> games =
          IntStream.range(0, GAMES).mapToObj(seed -> randomGame(checkers, seed)).toList();
      Catalog catalog = Catalog.ofBuiltInGames();
      System.out.println(" games      plies       bytes  split s  replay s");
      for (int count : List.of(GAMES, GAMES / 10, GAMES)) {
        Files.writeString(file, String.join("\n", games.subList(0, count)));
        measure(checkers, file, catalog);
      }
    }
  }

  private static void measure(Game<?> checkers, Path file, Catalog catalog) throws IOException {
    long start = System.nanoTime();
    List<GameSource> games = GameFiles.readAs(checkers, file, catalog);
    long split = System.nanoTime();
    long plies = 0;
    for (GameSource game : games) {
      plies += game.open().table().played().size();
    }
    System.out.printf(
        Locale.ROOT,
        "%,6d %,10d %,11d %8.2f %9.2f%n",
        games.size(),
        plies,
        Files.size(file),
        (split - start) / NANOS_PER_SECOND,
        (System.nanoTime() - split) / NANOS_PER_SECOND);
  }

  private static <S> String randomGame(Game<S> game, int seed) {
    Notation<S> notation = game.notation().orElseThrow();
    Dice dice = Dice.seeded(seed);
    S state = Start.deal(game, Map.of(), seed).state();
    List<String> moves = new ArrayList<>();
    for (List<Move> legal = game.rules().moves(state);
        !legal.isEmpty();
        legal = game.rules().moves(state)) {
      Move move = dice.pick(legal);
      moves.add(notation.writeMove(state, move));
      state = game.rules().play(state, move);
    }
    Transcript played = Transcript.fromDeal().withMoves(moves).withTitle("Game " + seed);
    return notation.formats().get(0).write(played.withStatus(game.rules().status(state)));
  }
}
