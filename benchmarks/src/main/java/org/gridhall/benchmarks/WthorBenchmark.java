package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridhall.app.files.GameFiles;
import org.gridhall.app.menu.GameList;
import org.gridhall.app.profile.Profile;
import org.gridhall.core.Dice;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.catalog.Catalog;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;

/** Times the listing of a large WTHOR file: cold, then warm at two sizes. */
final class WthorBenchmark implements Benchmark {
  private static final int GAMES = 100_000;
  private static final int DIFFERENT_GAMES = 500;
  private static final int PLAYERS = 4_000;
  private static final int HEADER = 16;
  private static final int GAME = 68;
  private static final int NAME = 20;

  @Override
  public void run(List<String> arguments) throws IOException {
    Catalog catalog = Catalog.ofBuiltInGames();
    List<byte[]> moves =
        IntStream.range(0, DIFFERENT_GAMES)
            .mapToObj(seed -> randomMoves(catalog.get("othello"), seed))
            .toList();
    try (TemporaryFolder folder = new TemporaryFolder()) {
      Path file = folder.path().resolve("games.wtb");
      Files.write(folder.path().resolve("WTHOR.JOU"), names());
      System.out.println("  games  list s  sort s  heap MB");
      for (int count : List.of(GAMES, GAMES / 10, GAMES)) {
        measure(Files.write(file, games(count, moves)), catalog);
      }
    }
  }

  private static void measure(Path file, Catalog catalog) {
    long start = System.nanoTime();
    GameList list =
        new GameList(
            GameFiles.read(file, catalog, Optional.empty()),
            Profile.forReading(file.resolveSibling("profile"), warning -> {}));
    list.view("", -1, false, 0, 100);
    long listed = System.nanoTime();
    list.view("name", 1, false, 0, 100);
    long sorted = System.nanoTime();
    System.gc();
    Runtime runtime = Runtime.getRuntime();
    long heap = (runtime.totalMemory() - runtime.freeMemory()) >> 20;
    System.out.printf(
        Locale.ROOT,
        "%,7d %7.2f %7.2f %8d%n",
        list.size(),
        (listed - start) / 1e9,
        (sorted - listed) / 1e9,
        heap);
  }

  private static byte[] games(int count, List<byte[]> moves) {
    ByteBuffer file = ByteBuffer.allocate(HEADER + count * GAME).order(ByteOrder.LITTLE_ENDIAN);
    file.put(new byte[] {20, 25, 1, 1})
        .putInt(count)
        .putChar((char) 0)
        .putChar((char) 2025)
        .put(new byte[] {8, 0, 0, 0});
    Dice dice = Dice.seeded(0);
    for (int game = 0; game < count; game++) {
      file.putChar((char) (game / 200))
          .putChar((char) dice.nextInt(PLAYERS))
          .putChar((char) dice.nextInt(PLAYERS));
      file.put((byte) dice.nextInt(65)).put((byte) 32).put(dice.pick(moves));
    }
    return file.array();
  }

  private static byte[] names() {
    ByteBuffer file = ByteBuffer.allocate(HEADER + PLAYERS * NAME);
    for (int player = 0; player < PLAYERS; player++) {
      file.put(HEADER + player * NAME, ("Name " + player).getBytes(StandardCharsets.ISO_8859_1));
    }
    return file.array();
  }

  private static byte[] randomMoves(Game<?> othello, int seed) {
    Table<?> table = new Table<>(Start.deal(othello, Map.of(), seed));
    Dice dice = Dice.seeded(seed);
    ByteBuffer moves = ByteBuffer.allocate(60);
    while (!table.status().isOver()) {
      Move move = dice.pick(table.moves());
      table.play(move);
      move.cells().forEach(cell -> moves.put((byte) (10 * (cell.row() + 1) + cell.column() + 1)));
    }
    return moves.array();
  }
}
