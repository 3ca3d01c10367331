package org.gridhall.app.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Files and folders that only their owner may read, since they hold tokens, links and games'
 * secrets. Windows has no such permissions, and its data folder is the user's own already.
 */
public final class PrivateFiles {
  private static final Set<PosixFilePermission> FILE = PosixFilePermissions.fromString("rw-------");
  private static final Set<PosixFilePermission> FOLDER =
      PosixFilePermissions.fromString("rwx------");

  private PrivateFiles() {}

  /** Replaces a file whole or not at all, and creates its folder if need be. */
  public static void write(Path file, byte[] bytes) throws IOException {
    AtomicFile.write(createParent(file), bytes, attributes(file, FILE));
  }

  /** Opens a file for adding to its end, and creates it and its folder if need be. */
  public static FileChannel openToAppend(Path file) throws IOException {
    return FileChannel.open(
        createParent(file),
        Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND),
        attributes(file, FILE));
  }

  /** Creates the folder that a file belongs in, and returns the file. */
  public static Path createParent(Path file) throws IOException {
    return AtomicFile.createParent(file, attributes(file, FOLDER));
  }

  /**
   * Takes others' rights off a folder and all in it, unless that has been done, as far as it can.
   */
  public static void restrict(Path folder) {
    try {
      if (isPosix(folder) && !FOLDER.containsAll(Files.getPosixFilePermissions(folder))) {
        Path real = folder.toRealPath();
        try (Stream<Path> tree = Files.walk(real)) {
          tree.filter(path -> !Files.isSymbolicLink(path)).forEach(PrivateFiles::keepOwnersRights);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      // There is no such folder yet, or the drive knows no permissions.
    }
  }

  static void append(Path file, byte[] bytes) throws IOException {
    try (FileChannel out = openToAppend(file)) {
      long end = out.size();
      try {
        Channels.newOutputStream(out).write(bytes);
        out.force(false);
      } catch (IOException e) {
        out.truncate(end); // Half a line would spoil the next.
        throw e;
      }
    }
  }

  private static void keepOwnersRights(Path path) {
    try {
      Set<PosixFilePermission> rights = new HashSet<>(Files.getPosixFilePermissions(path));
      rights.retainAll(FOLDER);
      Files.setPosixFilePermissions(path, rights);
    } catch (IOException e) {
      // Its folder still guards it.
    }
  }

  private static FileAttribute<?>[] attributes(Path path, Set<PosixFilePermission> rights) {
    return isPosix(path)
        ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(rights)}
        : new FileAttribute<?>[0];
  }

  private static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
