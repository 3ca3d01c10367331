package org.gridhall.net.profile;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridhall.app.store.SavedGame;
import org.gridhall.app.store.UnreadableException;

/**
 * What a profile's folder holds.
 *
 * @param bytes the space that it takes, with each file and folder in whole blocks
 */
record Usage(long bytes, Instant lastChanged) {
  private static final int BLOCK = 4096;

  /** A save is in the folder of its game, within that of its state. */
  private static final int DEPTH_OF_SAVES = 3;

  static Usage unmeasured() {
    return new Usage(0, Instant.now());
  }

  /** Returns nothing if the folder is not there, or changes too much while it is measured. */
  static Optional<Usage> of(Path folder) {
    long bytes = 0;
    long changed = 0;
    try (Stream<Path> tree = Files.walk(folder)) {
      for (File file : tree.map(Path::toFile).toList()) {
        bytes += (file.length() / BLOCK + 1) * BLOCK;
        changed = Math.max(changed, file.lastModified());
      }
      return Optional.of(new Usage(bytes, Instant.ofEpochMilli(changed)));
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  /** Returns whether a profile has a move or a result. What cannot be read counts as one. */
  static boolean hasBeenPlayed(Path folder) {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(path -> folder.relativize(path).getNameCount() == DEPTH_OF_SAVES)
          .anyMatch(Usage::isPlayed);
    } catch (IOException | UncheckedIOException e) {
      return Files.exists(folder);
    }
  }

  private static boolean isPlayed(Path file) {
    try {
      SavedGame game = SavedGame.JSON.read(file);
      return !game.moves().isEmpty()
          || game.result() != null
          || game.matchRound() > 1
          || game.study() != null;
    } catch (IOException | UnreadableException e) {
      return true;
    }
  }
}
