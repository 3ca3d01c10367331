package org.gridhall.app.profile;

import static org.gridhall.app.fixture.Sessions.saved;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.session.Seating;
import org.gridhall.app.store.PrivateFiles;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.Saves;
import org.gridhall.app.store.Snapshot;
import org.gridhall.core.Game;
import org.gridhall.engine.fixture.Fill;
import org.gridhall.engine.table.RecordedMove;
import org.gridhall.engine.table.Start;
import org.gridhall.engine.table.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A data folder, and profiles on it that do their work at once. */
abstract class ProfileFixture {
  final List<String> warnings = new CopyOnWriteArrayList<>();
  private final List<Profile> opened = new ArrayList<>();
  @TempDir Path home;
  Profile profile;

  @BeforeEach
  void openProfile() {
    profile = anotherCopy();
  }

  @AfterEach
  void closeProfiles() {
    opened.forEach(Profile::close);
  }

  Profile anotherCopy() {
    return open(home, Runnable::run);
  }

  Profile open(Path folder, Executor thread) {
    Profile copy = new Profile(folder, warning -> warnings.add(warning.words()), thread);
    opened.add(copy);
    return copy;
  }

  Path put(String path, String text) throws IOException {
    return Files.writeString(PrivateFiles.createParent(home.resolve(path)), text);
  }

  /** Returns a game of Fill on a deal of its own, which the id chooses. */
  static Snapshot game(String id, String moves) {
    return snapshot(session(id, moves));
  }

  static GameSession<?> session(String id, String moves) {
    return session(new Fill(), id, id.hashCode(), moves);
  }

  static <S> GameSession<S> session(Game<S> game, String id, long seed, String moves) {
    Table<S> table = new Table<>(Start.deal(game, Map.of(), seed));
    table.playAll(moves);
    return new GameSession<>(id, table, Seating.people(game.about()), "");
  }

  /** Every deal of Fill looks the same, so the seed stands in for its fingerprint. */
  static Snapshot snapshot(GameSession<?> session) {
    return snapshot(session, 0, 0);
  }

  static Snapshot snapshot(GameSession<?> session, int seconds, int minutesAfterNoon) {
    SavedGame game = saved(session, seconds, minutesAfterNoon);
    return new Snapshot(
        game, session.isUnfinished(), session.isSolo() ? "deal" + game.seed() : null);
  }

  /** Replays the games of Fill in these states, and returns the moves of each. */
  static List<String> moves(Profile from, SaveState... states) {
    return from.list("fill", states).join().stream()
        .map(listed -> restore(from, listed, new Fill()))
        .map(
            session ->
                session.table().played().stream()
                    .map(RecordedMove::text)
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  static GameSession<?> restore(Profile from, ListedGame listed, Game<?> game) {
    return Saves.restore(from.load(listed).join().orElseThrow(), game);
  }

  static Settings dark(Settings old) {
    return old.withLook(true, false, true, 100);
  }
}
