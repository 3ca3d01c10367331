package org.gridhall.app.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** Writes that a crash or a power cut leaves either done or not begun. */
public final class AtomicFile {
  private static final Object IN_THIS_PROCESS = new Object();

  /** A younger temporary file may belong to another running copy. */
  private static final Duration LONGEST_WRITE = Duration.ofHours(1);

  private static final int TRIES = 7;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(10);

  private AtomicFile() {}

  /** Work on files. */
  public interface Action {
    void run() throws IOException;
  }

  /** Replaces a file by way of a synced temporary one beside it. */
  public static void write(Path file, byte[] bytes, FileAttribute<?>... attributes)
      throws IOException {
    Path folder = folderOf(file);
    Path temporary = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel out =
          FileChannel.open(
              temporary,
              Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
              attributes)) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        while (rest.hasRemaining()) {
          out.write(rest);
        }
        out.force(true);
      }
      patiently(() -> Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(temporary);
    }
    syncFolder(folder);
  }

  /** Deletes a file, if it is there. */
  public static void delete(Path file) throws IOException {
    patiently(() -> Files.deleteIfExists(file));
  }

  /**
   * Tries for about half a second. Windows will not rename, replace or delete a file while a virus
   * scanner or another copy reads it; Java calls that denied access, or gives it no class of its
   * own.
   */
  static void patiently(Action action) throws IOException {
    for (int tried = 1; ; tried++) {
      try {
        action.run();
        return;
      } catch (FileSystemException e) {
        boolean mayPass =
            e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
        if (!mayPass || tried == TRIES) {
          throw e;
        }
        LockSupport.parkNanos(FIRST_PAUSE.toNanos() << (tried - 1));
      }
    }
  }

  /** Creates the folder that a file belongs in, and returns the file. */
  static Path createParent(Path file, FileAttribute<?>... attributes) throws IOException {
    Path folder = folderOf(file);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder, attributes);
      syncFolder(folderOf(folder));
    }
    return file;
  }

  /** Removes the temporary files that killed processes left in a folder, as far as it can. */
  public static void sweep(Path folder) {
    Instant abandoned = Instant.now().minus(LONGEST_WRITE);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".*-*-*-*-*.tmp")) {
      for (Path file : files) {
        if (Files.getLastModifiedTime(file).toInstant().isBefore(abandoned)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // They do no harm until the next try.
    }
  }

  /** Runs an action while no other thread or process holds the same lock file. */
  static void whileLocked(Path lock, Action action) throws IOException {
    synchronized (IN_THIS_PROCESS) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        try {
          channel.lock(); // Released with the channel.
        } catch (IOException noLocks) {
          // Some network drives have none. Losing one of two changes beats losing every change.
        }
        action.run();
      }
    }
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
  }

  /** Makes the new name last too. Windows cannot open a folder, and journals the rename itself. */
  public static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // The file itself is whole either way.
    }
  }
}
