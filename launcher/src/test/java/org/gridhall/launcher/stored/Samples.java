package org.gridhall.launcher.stored;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.Stream;
import org.gridhall.app.profile.ListedGame;
import org.gridhall.app.profile.Profile;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.Saves;
import org.gridhall.core.Game;
import org.gridhall.engine.table.Table;

/** Copies of sample folders, since a profile changes the permissions of what it opens. */
public final class Samples {
  static final Path ROOT = Path.of("src/test/resources/org/gridhall/launcher/stored");

  private Samples() {}

  /** Copies the data folder that release 8efc7cf wrote. */
  public static void copyReleasedHome(Path to) throws IOException {
    copy(ROOT.resolve("release-8efc7cf/home"), to);
  }

  static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.skip(1).toList()) {
        Path copy = Files.copy(file, to.resolve(from.relativize(file)));
        // Some systems copy the date too, and a server deletes an old room.
        Files.setLastModifiedTime(copy, FileTime.from(Instant.now()));
      }
    }
  }

  static GameSession<?> restore(Profile profile, ListedGame listed, Game<?> game) {
    return Saves.restore(profile.load(listed).join().orElseThrow(), game);
  }

  /** Returns null for a game without position text. */
  static <S> String position(Table<S> table) {
    return table.game().notation().map(notation -> notation.write(table.state())).orElse(null);
  }
}
