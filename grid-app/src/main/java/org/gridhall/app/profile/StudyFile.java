package org.gridhall.app.profile;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import org.gridhall.app.json.EnumWords;
import org.gridhall.app.session.GameSession;
import org.gridhall.app.store.DataFolder;
import org.gridhall.app.store.SavedGame;
import org.jspecify.annotations.Nullable;

/**
 * One study in a profile, as one screen has it open. If another screen has written it meanwhile,
 * that version is kept as a study of its own.
 */
public final class StudyFile {
  private final DataFolder folder;
  private final Path file;
  private final Executor disk;
  private final AtomicReference<@Nullable SavedGame> waiting = new AtomicReference<>();

  /** The file as it was last read or written here. It belongs to the disk's thread. */
  private byte[] known = {};

  StudyFile(DataFolder folder, String game, String id, Executor disk) {
    this.folder = folder;
    this.file = folder.resolve(EnumWords.of(SaveState.STUDIED)).resolve(game).resolve(id + ".json");
    this.disk = disk;
  }

  public CompletableFuture<Optional<SavedGame>> read() {
    return CompletableFuture.supplyAsync(
        () -> {
          Optional<byte[]> bytes = folder.bytes(file);
          Optional<SavedGame> stored = folder.read(file, SavedGame.JSON);
          known = bytes.filter(any -> stored.isPresent()).orElse(new byte[0]);
          return stored;
        },
        disk);
  }

  /** If the disk lags behind the changes, a version takes the place of the one before it. */
  public void write(SavedGame study) {
    if (waiting.getAndSet(study) == null) {
      disk.execute(
          () -> {
            SavedGame newest = Objects.requireNonNull(waiting.getAndSet(null));
            keepOtherVersion();
            known = newest.toBytes();
            folder.write(file, known);
          });
    }
  }

  public void delete() {
    disk.execute(
        () -> {
          keepOtherVersion();
          folder.delete(file);
        });
  }

  /** One from a newer release cannot be read, and is kept too. */
  private void keepOtherVersion() {
    if (folder.bytes(file).filter(bytes -> !Arrays.equals(bytes, known)).isPresent()) {
      String id = GameSession.newId();
      folder
          .read(file, SavedGame.JSON)
          .map(other -> other.withId(id).toBytes())
          .or(() -> folder.bytes(file))
          .ifPresent(bytes -> folder.write(file.resolveSibling(id + ".json"), bytes));
    }
  }
}
