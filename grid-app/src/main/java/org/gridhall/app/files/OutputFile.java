package org.gridhall.app.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.gridhall.app.store.AtomicFile;
import org.gridhall.app.store.IoFailures;
import org.gridhall.core.BadInputException;
import org.gridhall.engine.text.Text;

/** A file that a user has named, and that is to be written. */
public final class OutputFile {
  private OutputFile() {}

  /**
   * Replaces a file whole or not at all, keeping its permissions, and returns it.
   *
   * @throws BadInputException with the reason, if it cannot be written
   */
  public static Path write(Path file, byte[] bytes) {
    try {
      boolean exists = Files.exists(file);
      // The rename would replace a device or a link itself, and take no notice of write protection.
      if (exists && !Files.isRegularFile(file)) {
        throw Text.of("files.noRegularFile", file.toString()).refusal();
      }
      if (exists && !Files.isWritable(file)) {
        throw Text.of("files.readOnly", file.toString()).refusal();
      }
      if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
        AtomicFile.write(
            file.toRealPath(), bytes, PosixFilePermissions.asFileAttribute(permissions));
        if (!Files.getPosixFilePermissions(file).equals(permissions)) {
          Files.setPosixFilePermissions(file, permissions); // The umask has taken some away.
        }
      } else {
        AtomicFile.write(exists ? file.toRealPath() : file, bytes);
      }
      return file;
    } catch (IOException e) {
      throw Text.of("files.unwritable", file.toString(), IoFailures.reason(e)).refusal();
    }
  }
}
