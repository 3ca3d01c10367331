package org.gridhall.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.profile.SaveState;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.Snapshot;
import org.gridhall.core.Game;
import org.gridhall.core.Move;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.gridhall.minesweeper.Minesweeper;

/** Times what the start reads, and a ranking, with and without 10,000 finished games. */
final class StoreBenchmark implements Benchmark {
  private static final int GAMES = 10_000;

  private final Game<?> game = new Minesweeper();

  @Override
  public void run(List<String> arguments) throws IOException {
    try (TemporaryFolder folder = new TemporaryFolder()) {
      Path home = folder.path();
      Profile profile = open(home);
      profile.changeSettings(settings -> settings.withLook(true, false, true, 100));
      profile.save(Snapshot.of(begun(game, 0)));
      System.out.println("Median milliseconds");
      System.out.println("finished games     start   ranking   ranking again");
      measure(home);
      for (int seed = 1; seed <= GAMES; seed++) {
        profile.save(finished(seed));
      }
      measure(home);
    }
  }

  private void measure(Path home) {
    Profile used = open(home);
    Runnable start =
        () -> {
          Profile fresh = open(home);
          fresh.settings().join();
          fresh.gameIds(SaveState.PLAYING).join();
        };
    System.out.printf(
        Locale.ROOT,
        "%14d %9.2f %9.2f %15.2f%n",
        used.results(game).join().all().size(),
        medianMillis(10_001, start),
        medianMillis(5, () -> open(home).results(game).join().topTen(false)),
        medianMillis(5, () -> used.results(game).join().topTen(false)));
  }

  /** Plays the first legal move that opens a cell until the game ends. */
  private Snapshot finished(int seed) {
    GameSession<?> session = begun(game, seed);
    Table<?> table = session.table();
    while (!table.status().isOver()) {
      table.play(
          table.moves().stream().filter(move -> move.verb().isEmpty()).findFirst().orElseThrow());
    }
    return Snapshot.of(session);
  }

  private static <S> GameSession<S> begun(Game<S> game, int seed) {
    Table<S> table = new Table<>(Start.deal(game, Map.of(), seed));
    table.play(Move.parse("e5"));
    return new GameSession<>(table, Seating.people(game.about()));
  }

  private static Profile open(Path home) {
    return new Profile(home, System.err::println, Runnable::run);
  }

  private static double medianMillis(int runs, Runnable work) {
    long[] nanos = new long[runs];
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      work.run();
      nanos[run] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    return nanos[runs / 2] / 1e6;
  }
}
